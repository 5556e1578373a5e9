use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::*;

/// Put together here, so that no scanner takes this file for a leak.
fn github_token() -> String {
    ["ghp", "_", &"a1B2c3".repeat(6)].concat()
}

fn text(text: &str) -> String {
    let mut items = [Item::text(text)];
    Redactor::default().redact(&mut items);
    items[0].text.to_string()
}

fn messages(messages: &[Value]) -> Vec<Value> {
    let mut items: Vec<_> =
        messages.iter().map(|message| Item::json(message.to_string())).collect();
    Redactor::default().redact(&mut items);
    items.iter().map(|item| serde_json::from_str(&item.text).unwrap()).collect()
}

fn chunk(text: &str) -> Value {
    json!({"params": {"sessionId": "s", "update": {"content": {"type": "text", "text": text}, "sessionUpdate": "agent_message_chunk"}}})
}

fn said(chunks: &[Value]) -> String {
    chunks
        .iter()
        .filter_map(|chunk| chunk["params"]["update"]["content"]["text"].as_str())
        .collect()
}

#[test]
fn secrets_in_text_are_replaced() {
    let token = github_token();
    let key = format!(
        "-----BEGIN RSA PRIVATE KEY-----\n{}\nAbCd1234==\n-----END RSA PRIVATE KEY-----",
        "MIIE".repeat(16)
    );
    let cases = [
        (&*format!("use {token}, then {token}."), "use redacted-token-1, then redacted-token-1."),
        (
            "curl -H 'Authorization: Bearer abc.def-123'",
            "curl -H 'Authorization: Bearer redacted-token-1'",
        ),
        ("Authorization: Basic YWRhOnB3MQ==", "Authorization: Basic redacted-token-1"),
        ("Cookie: sid=4f2a; theme=dark\nnext", "Cookie: redacted-token-1\nnext"),
        (
            "export MY_API_KEY=opensesame # opensesame",
            "export MY_API_KEY=redacted-token-1 # redacted-token-1",
        ),
        ("DB_PASSWORD=abc and abc", "DB_PASSWORD=redacted-token-1 and abc"),
        ("db:\n  password: opensesame\n", "db:\n  password: redacted-token-1\n"),
        ("with api_key: AbCdEfGhIjKl", "with api_key: redacted-token-1"),
        ("-H x-api-key: abcdefgh", "-H x-api-key: redacted-token-1"),
        ("Authorization: Bearer opensesame", "Authorization: Bearer redacted-token-1"),
        ("DB_PASSWORD=p@ss;w0rd&(1)\nA=b", "DB_PASSWORD=redacted-token-1\nA=b"),
        ("My password is hunter2hunter2.", "My password is redacted-token-1."),
        (
            "A_KEY=/ab/CDEF0123456789xyz /ab/CDEF0123456789xyz",
            "A_KEY=redacted-token-1 redacted-token-1",
        ),
        ("password: hunter2", "password: redacted-token-1"),
        (r#"{\"client_secret\": \"wordsonly\"}"#, r#"{\"client_secret\": \"redacted-token-1\"}"#),
        ("run --api-key k3y-value --fast", "run --api-key redacted-token-1 --fast"),
        (
            "postgres://app:p@ss@db.example.org/x",
            "postgres://app:redacted-token-1@db.example.org/x",
        ),
        (
            "https://x.test/?access_token=abcdef&a=1",
            "https://x.test/?access_token=redacted-token-1&a=1",
        ),
        (
            r#"got {"env": [{"name": "A", "value": "abc"}]} abc"#,
            r#"got {"env": [{"name": "A", "value": "redacted-env-1"}]} abc"#,
        ),
        (
            &key,
            "-----BEGIN RSA PRIVATE KEY-----\nredacted-key-1\nredacted-key-1\n-----END RSA PRIVATE KEY-----",
        ),
        (
            "Ada <ada.l+x@mail.example.org>, a@b.cd.",
            "Ada <redacted-1@example.com>, redacted-2@example.com.",
        ),
        (
            "/home/ada/x /home/adam file:///Users/ada.",
            "/home/user/x /home/user2 file:///Users/user.",
        ),
        ("/home/ada/.qwen/projects/-home-ada-app", "/home/user/.qwen/projects/-home-user-app"),
        (r"C:\Users\Ada King\x C:\\Users\\Ada King\\y", r"C:\Users\user\x C:\\Users\\user\\y"),
        (
            "file:///c%3A/Users/Ada%20King/x /mnt/c/Users/bo",
            "file:///c%3A/Users/user/x /mnt/c/Users/user2",
        ),
        (r"\/home\/ada\/x", r"\/home\/user\/x"),
    ];
    for (given, expected) in cases {
        assert_eq!(text(given), expected);
        assert_eq!(text(expected), expected, "a second pass changes nothing");
    }
}

#[test]
fn ordinary_text_stays() {
    for ordinary in [
        "git@github.com:org/repo.git ssh://deploy@host.example.org/x pkg@1.2.3 @scope/pkg@1.0.0-beta.rc icon@2x.png",
        "inputTokens: 12345678, max_tokens=4096, tokenCount: abc12345678",
        "let token = next_token(); password: string; api_key = os.environ['K']; secret = self.secret2",
        "token: Option<String>, apiKey: process.env.API_KEY, key: value123456, TOKEN=$TOKEN API_KEY=<your key>",
        r#"input("Password: ") or "password": "Enter your password""#,
        "Bearer authentication needs a token that is valid. Use --token to pass it.",
        "API_KEY=os.getenv('K')\nconst SORT_KEY = \"createdAt\";\n  token: accessToken\nThe password is incorrect.",
        "src/home/index.ts https://example.org/home/page GET /users/42 ./home/x /Users/Shared/x",
        "task-list-of-things-to-do-today sk-learn-is-a-library-for-python",
    ] {
        assert_eq!(text(ordinary), ordinary);
    }
}

#[test]
fn values_of_servers_and_terminals_go_wherever_they_appear_but_the_protocol_stays() {
    let pair = |name: &str, value: &str| json!({"name": name, "value": value});
    let conversation = |long: &str,
                        short: &str,
                        word: &str,
                        path: &str,
                        header: &str,
                        flag: &str| {
        [
            json!({"earlier": format!("saw {long} and {header}"), "id": 12345678}),
            json!({"cwd": "/srv/app", "mcpServers": [{
                "args": ["--token", flag, "--port", "80"],
                "env": [pair("A", long), pair("B", short), pair("C", word), pair("D", path), pair("E", "1"), pair("F", "true")],
                "headers": [pair("Authorization", &format!("Bearer {header}"))],
            }]}),
            json!({"status": "in_progress", "title": "abc is 1 or true", "usage": {"inputTokens": 5}, "progressToken": "p-87654321"}),
        ]
    };
    assert_eq!(
        messages(&conversation("quo\"te\\d1", "abc", "in_progress", "/srv/app", "12345678", "t")),
        conversation(
            "redacted-env-1",
            "redacted-env-2",
            "redacted-env-3",
            "redacted-env-4",
            "redacted-header-1",
            "redacted-token-1"
        )
    );
}

#[test]
fn only_the_strings_with_secrets_change() {
    let given =
        r#"{ "n": 1.50, "a":"\u00e9", "b": "ada\u0040example.org \ud83d", "/home/ada/f": 1e3 }"#;
    let mut items = [Item::json(given)];
    Redactor::default().redact(&mut items);
    assert!(
        items[0].text.starts_with(r#"{ "n": 1.50, "a":"\u00e9", "b": "redacted-1@example.com "#)
    );
    assert!(items[0].text.ends_with(r#"", "/home/user/f": 1e3 }"#));
}

#[test]
fn a_secret_goes_however_it_is_split() {
    let whole = format!("é {} or 0f9a77c1d2, ada@example.org in /home/ada/x", github_token());
    let letters: Vec<char> = whole.chars().collect();
    for size in 1..20 {
        let mut conversation: Vec<_> =
            letters.chunks(size).map(|part| chunk(&String::from_iter(part))).collect();
        conversation.insert(2, json!({"update": {"sessionUpdate": "usage_update"}}));
        conversation.push(json!({"apiKey": "0f9a77c1d2"}));
        let expected =
            "é redacted-token-1 or redacted-token-2, redacted-1@example.com in /home/user/x";
        assert_eq!(said(&messages(&conversation)), expected);
    }
}

#[test]
fn print_mode_is_a_stream_too() {
    let delta = |text: &str| json!({"event": "step_update", "step_update": {"text_delta": text}});
    assert_eq!(
        messages(&[delta("ada@exa"), delta("mple.org!")]),
        [delta("redacted-1@example.com"), delta("!")]
    );
}

#[test]
fn a_new_turn_does_not_continue_the_last() {
    let conversation =
        [chunk("ada@example.org"), json!({"result": {"stopReason": "end_turn"}}), chunk("Hello")];
    assert_eq!(said(&messages(&conversation)), "redacted-1@example.comHello");
}

#[test]
fn a_later_call_owns_up_to_what_an_earlier_one_missed() {
    let mut redactor = Redactor::default();
    redactor.learn_variable("SOME_API_KEY", "0f9a77c1d2");
    for (piece, has_missed) in
        [("all of 0f9a77c1d2", false), (" then 0f9a7", false), ("7c1d2", true)]
    {
        redactor.redact(&mut [Item::json(chunk(piece).to_string())]);
        assert_eq!(redactor.has_missed(), has_missed, "{piece}");
    }
    assert_eq!(
        redactor.summary(),
        "Replaced:\n  redacted-env-1: the environment value SOME_API_KEY, 2 times"
    );
}

#[test]
fn the_recordings_hold_nothing_to_replace() {
    let recordings = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../recordings");
    for provider in ["gemini", "qwen", "vibe"] {
        for file in recordings.join(provider).read_dir().unwrap() {
            let path = file.unwrap().path();
            let recording = std::fs::read_to_string(&path).unwrap();
            let mut redactor = Redactor::default();
            redactor.redact(&mut recording.lines().map(Item::json).collect::<Vec<_>>());
            assert_eq!(redactor.replaced(), [], "{}", path.display());
        }
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_long_value_goes_and_json_stays_json(value in "Z[ -~é\n]{7,20}Q", around in "[ -~é\n]{0,12}") {
        let echo = format!("{around}{value}{around}");
        let redacted = messages(&[json!({"output": echo}), json!({"env": {"NAME": value}})]);
        prop_assert!(!redacted[0]["output"].as_str().unwrap().contains(&value));
        prop_assert_eq!(&redacted[1]["env"]["NAME"], "redacted-env-1");
    }

    #[test]
    fn a_value_goes_however_json_escapes_it(letters in prop::collection::vec((r#"[ab/"\\\né]"#, any::<bool>()), 8..14)) {
        let value: String = letters.iter().map(|(letter, _)| &**letter).collect();
        let written = letters.iter().map(|(letter, is_odd)| match (&**letter, is_odd) {
            ("/", true) => r"\/".into(),
            ("a" | "é", true) => letter.encode_utf16().map(|unit| format!(r"\u{unit:04x}")).collect(),
            _ => fields::escape(letter),
        });
        let mut redactor = Redactor::default();
        redactor.learn_variable("API_KEY", &format!("Z{value}9"));
        let mut items = [Item::json(format!(r#"["ab","It is Z{}9."]"#, written.collect::<String>()))];
        redactor.redact(&mut items);
        prop_assert_eq!(&items[0].text, r#"["ab","It is redacted-env-1."]"#);
    }
}

#[test]
fn a_conversation_that_many_threads_share_is_redacted_as_a_short_one_is() {
    let path = |name: &str| json!({"path": format!("/home/{name}/a")});
    let mut all = vec![json!(0); 2 * BATCH];
    all[SHARE + 1] = path("zoe");
    (all[BATCH - 1], all[BATCH]) = (chunk("It is 0f9a7"), chunk("7c1d2."));
    all[BATCH + SHARE] = path("ada");
    all[2 * BATCH - 1] = json!({"env": {"DB": "0f9a77c1d2"}});

    let all = messages(&all);
    assert_eq!([&all[SHARE + 1], &all[BATCH + SHARE]], [&path("user"), &path("user2")]);
    assert_eq!(said(&all[BATCH - 1..=BATCH]), "It is redacted-env-1.");
    assert_eq!(all[2 * BATCH - 1], json!({"env": {"DB": "redacted-env-1"}}));
}
