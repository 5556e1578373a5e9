//! Finds secrets in plain text, by their shape or by what stands before them.

use std::sync::{LazyLock, OnceLock};

use regex::{Captures, Match, Regex, RegexSet};

use super::secrets::{Kind, Secrets};
use super::{MIN_LENGTH, assignments, fields, homes, names};

enum Rule {
    /// The match is a token of this description.
    Token(&'static str),
    Other(fn(&mut Secrets, &str, &Captures)),
}
use Rule::{Other, Token};

const RULES: &[(&str, Rule)] = &[
    (r"sk-[A-Za-z0-9_-]{16,}|[sr]k_(?:live|test)_[A-Za-z0-9]{10,}", Token("an API key")),
    (
        r"(?:gsk_|xai-|pplx-|hf_|r8_|nvapi-|tvly-|lin_api_|ntn_|sbp_|whsec_|dop_v1_|npm_)[A-Za-z0-9]{24,}",
        Token("an API key"),
    ),
    (r"gh[pousr]_[A-Za-z0-9]{16,}|github_pat_[A-Za-z0-9_]{20,}", Token("a GitHub token")),
    (r"glpat-[A-Za-z0-9_-]{16,}", Token("a GitLab token")),
    (r"pypi-Ag[A-Za-z0-9_-]{20,}", Token("a PyPI token")),
    (
        r"(?:AIza|ya29\.|GOCSPX-|1//0)[A-Za-z0-9_-]{20,}(?:\.[A-Za-z0-9_-]{8,})*",
        Token("a Google key or token"),
    ),
    (r"(?:AKIA|ASIA)[A-Z0-9]{16,}", Token("an AWS key")),
    (
        r"(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}|T[A-Z0-9]{8,10}/B[A-Z0-9]{8,10}/[A-Za-z0-9]{20,}",
        Token("a Slack token"),
    ),
    (r"eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{2,}\.[A-Za-z0-9_-]*", Token("a JSON web token")),
    (r"(?i-u:bearer) +(?<value>[A-Za-z0-9._~+/-]{7,}[A-Za-z0-9_~+/-]=*)", Other(bearer)),
    (assignments::PATTERN, Other(assignments::learn)),
    (r#"://(?<user>[^ \t\r\n/@:"'<>]*)(?::(?<value>[^ \t\r\n/"<>]+))?@"#, Other(url_credentials)),
    (
        r#" (?:-u|--user) ["']?[A-Za-z0-9._@-]+:(?<value>[^ \t\r\n"'\\]{6,})"#,
        Other(url_credentials),
    ),
    (
        r"[?&](?i-u:key|sig|code|(?:x-amz-|x-goog-)?signature)=(?<value>[A-Za-z0-9%._~+/-]{16,})",
        Other(url_credentials),
    ),
    (r"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----", Other(private_key)),
    (
        r"[A-Za-z0-9À-ɏ][A-Za-z0-9À-ɏ._%+-]*@(?<domain>(?:[A-Za-z0-9-]+\.)+(?<top>[A-Za-z]{2,}))",
        Other(email),
    ),
    (homes::PATTERN, Other(homes::learn)),
];

/// JSON inside text, such as a settings file or a request that an agent has logged.
const INNER_JSON: &str = r#""(?:env|headers|args)"[ \t]*:"#;

static ANY: LazyLock<RegexSet> = LazyLock::new(|| {
    let patterns = RULES.iter().map(|(pattern, _)| *pattern).chain([INNER_JSON]);
    RegexSet::new(patterns).expect("the patterns are tested")
});

thread_local! {
    /// Threads that share a regex take a lock for each search.
    static OWN_ANY: RegexSet = ANY.clone();
}

pub fn may_hold_a_secret(text: &str) -> bool {
    text.len() >= "a@b.cd".len() && OWN_ANY.with(|any| any.is_match(text))
}

/// Learns every secret that a text gives away.
pub fn learn(secrets: &mut Secrets, text: &str) {
    static EACH: [OnceLock<Regex>; RULES.len()] = [const { OnceLock::new() }; RULES.len()];
    if !may_hold_a_secret(text) {
        return;
    }
    for index in OWN_ANY.with(|any| any.matches(text)) {
        let Some((pattern, rule)) = RULES.get(index) else { return inner_json(secrets, text) };
        let regex =
            EACH[index].get_or_init(|| Regex::new(pattern).expect("the patterns are tested"));
        match rule {
            Token(what) => {
                regex.find_iter(text).for_each(|found| token(secrets, text, found, what))
            }
            Other(learn) => {
                regex.captures_iter(text).for_each(|found| learn(secrets, text, &found))
            }
        }
    }
}

fn token(secrets: &mut Secrets, text: &str, found: Match, what: &str) {
    // `task-list-of-things-to-do` holds no key, and neither does an image in base64.
    let starts_word = match text.as_bytes()[..found.start()] {
        [.., b'\\', b'n' | b'r' | b't'] | [.., b'%', _, _] | [.., b'0'..=b'9', b'm'] => true,
        [.., last] => !last.is_ascii_alphanumeric(),
        [] => true,
    };
    let is_words = found
        .as_str()
        .split('-')
        .all(|word| word.len() < 14 && word.bytes().all(|byte| byte.is_ascii_lowercase()));
    if starts_word && !is_words {
        secrets.learn(Kind::Token, found.as_str(), || what.into());
    }
}

fn bearer(secrets: &mut Secrets, _: &str, found: &Captures) {
    let value = &found["value"];
    let is_word = value.len() < 16 && value.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    if !is_word && !names::is_placeholder(value) && !names::is_stand_in(value) {
        secrets.learn(Kind::Token, value, || "a bearer token".into());
    }
}

fn url_credentials(secrets: &mut Secrets, text: &str, found: &Captures) {
    // With no password, a long name is a token: `https://TOKEN@host`.
    let user = found.name("user").filter(|user| user.len() >= 20);
    let Some(value) = found.name("value").or(user) else { return };
    let secret = value.as_str();
    if !names::is_placeholder(secret) && !names::is_stand_in(secret) && secret != "password" {
        let id = secrets.learn(Kind::Token, secret, || "a credential in an address".into());
        secrets.pin(id, &text[found.get_match().start()..value.start()], secret);
    }
}

/// Each line of the key is a spelling of it, since a tool may number or indent the lines.
fn private_key(secrets: &mut Secrets, text: &str, found: &Captures) {
    const FULL_LINE: usize = 40;
    let body = &text[found.get_match().end()..];
    let end = memchr::memmem::find(&body.as_bytes()[..body.len().min(16 << 10)], b"-----");
    let body = body.char_indices().take_while(|(at, _)| *at < end.unwrap_or(8 << 10));
    let body = body.map(|(_, c)| c).collect::<String>().replace("\\n", "\n").replace("\\r", "\n");
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || "+/=".contains(c);
    let is_bare = end.is_some() && body.chars().all(|c| is_base64(c) || c.is_whitespace());
    let mut key = None;
    let lines: Vec<&str> = body.split(|c| !is_base64(c)).filter(|line| line.len() >= 4).collect();
    for (index, line) in lines.iter().enumerate() {
        let is_last = key.is_some() && end.is_some() && index + 1 == lines.len();
        if line.len() >= FULL_LINE
            || (is_bare || is_last) && line.len() >= MIN_LENGTH && *line != "redacted"
        {
            let id = *key.get_or_insert_with(|| {
                secrets.identify(Kind::PrivateKey, line, || "a line of a private key".into()).0
            });
            secrets.spell(id, "", line, false);
        }
    }
}

fn email(secrets: &mut Secrets, text: &str, found: &Captures) {
    let whole = found.get_match();
    let before = &text.as_bytes()[..whole.start()];
    let address = match (before, whole.as_str().as_bytes()) {
        ([.., b'\\'], [b'n' | b'r' | b't', next, ..]) if *next != b'@' => &whole.as_str()[1..],
        _ => whole.as_str(),
    };
    let login =
        before.iter().rev().take(256).take_while(|byte| !b"/ \t\n\"".contains(byte)).count();
    let is_login = before[..before.len() - login].ends_with(b"://");
    let is_version = matches!(
        found["domain"].trim_start_matches(|c: char| c.is_ascii_digit()).as_bytes(),
        [b'.', b'0'..=b'9' | b'x', ..] | [b'x', b'.', ..]
    ) && found["domain"].starts_with(|c: char| c.is_ascii_digit());
    let is_file = ["js", "ts", "json", "png", "jpg", "svg", "txt", "patch", "service"]
        .contains(&&found["top"]);
    if !(is_login
        || is_version
        || is_file
        || address.starts_with("git@")
        || names::is_stand_in(address))
    {
        let id = secrets.learn(Kind::Email, address, || "an e-mail address".into());
        secrets.pin(id, "", address);
    }
}

fn inner_json(secrets: &mut Secrets, text: &str) {
    // Starting afresh at each of these keys keeps prose, with its odd quotes, out of the way.
    static START: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r#"{INNER_JSON}[ \t\r\n]*(?:\[(?:"(?:[^"\\]|\\.)*"|[^\]"\[])*\]|\{{(?:"(?:[^"\\]|\\.)*"|[^{{}}"])*\}})"#))
            .expect("the patterns are tested")
    });
    for json in START.find_iter(text).map(|found| found.as_str()) {
        let mut previous = 0;
        fields::walk(json, |field| {
            let text = field.text();
            if let Some(given) = field
                .as_secret(&text)
                .filter(|_| !field.is_protocol() && !names::is_placeholder(&text))
            {
                let value = &text[given.start..];
                let id = secrets.learn_named(given.kind, given.name, value);
                secrets.pin(
                    id,
                    &format!("{}{}", &json[previous..field.span.start], &text[..given.start]),
                    value,
                );
            }
            previous = field.span.start;
        });
    }
}
