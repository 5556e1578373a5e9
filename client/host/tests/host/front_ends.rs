//! The JSON interface, `-p`, and the line-based chat.

use serde_json::{Value, json};

use crate::run::Setup;

crate::tests![
    lines_that_are_not_acts_are_refused_and_the_run_goes_on,
    yes_allows_once_and_without_it_one_turn_rejects,
    yes_still_answers_after_stdin_has_ended,
    yes_leaves_a_question_to_the_end_of_stdin,
    one_turn_declines_questions,
    one_turn_fails_with_the_cause_when_it_gets_no_session,
    plain_text_shows_the_reply_and_why_the_agent_died,
    a_chat_takes_numbered_choices,
    a_chat_asks_one_question_at_a_time,
];

const FORM: &str = r#"begin; call elicitation/create '"mode":"form","message":"Set up","requestedSchema":{"type":"object","properties":{"a":{"type":"string","title":"Name?"},"b":{"type":"integer","title":"Port?"}}}'; end; take"#;

fn chosen(setup: &Setup) -> Value {
    setup.lines("responses")[0]["result"]["outcome"]["optionId"].clone()
}

fn lines_that_are_not_acts_are_refused_and_the_run_goes_on() {
    let mut setup = Setup::new("begin; chunk Hi; end; take");
    let mut start = setup.settings.take();
    start["act"] = "start".into();
    let mut missing = start.clone();
    missing["agent"] = json!(["no-such-agent"]);
    let mut run = setup.start(None, false, true);
    let refused =
        [("nonsense", ""), (r#"{"act":"dance"}"#, "dance"), (r#"{"act":"list"}"#, "list")];
    for (line, act) in refused.into_iter().chain([(missing.to_string().as_str(), "start")]) {
        run.send(line);
        let done = run.expect("done");
        assert!(done["act"] == act && done["error"]["message"].is_string(), "{done}");
    }
    run.send(start);
    run.send(json!({"act": "prompt", "text": "Go"}));
    let ended = run.end();
    assert_eq!((ended.code, &ended.events("turn_ended")[0]["reply"]), (Some(0), &json!("Hi")));
}

fn yes_allows_once_and_without_it_one_turn_rejects() {
    for (yes, option) in [(true, "once"), (false, "no")] {
        let setup = Setup::new("begin; permission; end; take");
        let ended = setup.start(Some("Go"), yes, false).end();
        assert_eq!((ended.code, chosen(&setup)), (Some(0), json!(option)));
        assert_eq!(ended.stderr.contains("rejected `Bash make`"), !yes, "{ended:?}");
    }
}

fn yes_still_answers_after_stdin_has_ended() {
    let setup = Setup::new("begin; permission; end; take");
    let mut run = setup.start(None, true, true);
    run.send(json!({"act": "prompt", "text": "Go"}));
    assert_eq!((run.end().code, chosen(&setup)), (Some(0), json!("once")));
}

fn yes_leaves_a_question_to_the_end_of_stdin() {
    let setup = Setup::new(FORM);
    let mut run = setup.start(None, true, true);
    run.send(json!({"act": "prompt", "text": "Go"}));
    assert_eq!(run.end().code, Some(0));
    assert_eq!(setup.lines("responses")[0]["result"]["action"], "cancel");
}

fn one_turn_declines_questions() {
    let setup = Setup::new(FORM);
    assert_eq!(setup.one_turn().events("warning").len(), 1);
    assert_eq!(setup.lines("responses")[0]["result"]["action"], "decline");
}

fn one_turn_fails_with_the_cause_when_it_gets_no_session() {
    for code in [-32000, -32603] {
        let setup = Setup::new(&format!(
            r#"take; answer '{{"protocolVersion":1,"authMethods":[{{"id":"key","name":"Key"}}]}}'; take
            echo '{{"jsonrpc":"2.0","id":'$id',"error":{{"code":{code},"message":"Not today"}}}}'; take"#
        ));
        let ended = setup.start(Some("Go"), true, false).end();
        assert!(ended.code == Some(1) && ended.stderr.contains("Not today"), "{ended:?}");
    }
}

fn plain_text_shows_the_reply_and_why_the_agent_died() {
    for script in [
        r"begin; chunk 'a\u001b'; chunk '[2J'; printf 'disk\033 full\n' >&2; exit 3",
        "echo disk␛ full >&2",
    ] {
        let ended = Setup::new(script).start(Some("Go"), false, false).end();
        assert_eq!(ended.stdout.concat(), if script.starts_with("begin") { "a␛[2J" } else { "" });
        assert!(
            ended.code == Some(1) && ended.stderr.matches("disk␛ full").count() == 1,
            "{ended:?}"
        );
    }
}

fn a_chat_takes_numbered_choices() {
    let setup = Setup::new("begin; permission; chunk One; end; take; chunk Two; end; take");
    let mut run = setup.start(None, false, false);
    run.send("Go\n9\n3\nAgain");
    let ended = run.end();
    assert_eq!((ended.code, chosen(&setup)), (Some(0), json!("once")), "{ended:?}");
    assert_eq!(ended.stdout, ["One", "Two"]);
    assert!(
        ended.stderr.contains("Allow Bash make?\n  1. Always\n  2. No\n  3. Once\nerror: type"),
        "{ended:?}"
    );
}

fn a_chat_asks_one_question_at_a_time() {
    let setup = Setup::new(FORM);
    let mut run = setup.start(None, true, false);
    run.send("Go\nweb\neighty\n80");
    let ended = run.end();
    assert_eq!(setup.lines("responses")[0]["result"]["content"], json!({"a": "web", "b": 80}));
    let at = |text| ended.stderr.find(text).unwrap();
    assert!(at("Name?") < at("Port?") && at("Port?") < at("error:"), "{ended:?}");
}
