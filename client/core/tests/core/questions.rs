//! The same acts answer a question on each wire.

use serde_json::{Value, json};

use crate::rig::Rig;

fn type_lines(rig: &mut Rig, lines: &[&str]) {
    lines.iter().for_each(|text| rig.act(json!({"act": "input", "text": text})));
}

#[test]
fn qwens_twin_questions_are_answered_by_index_and_never_by_policy() {
    let mut rig = Rig::in_turn(json!({"policy": "bypass"}));
    let question = json!({"question": "Which?", "options": [{"label": "a, b"}, {"label": "c"}], "multiSelect": true});
    rig.permission("q", json!({"rawInput": {"questions": [question, question]}}));
    type_lines(&mut rig, &["a, b", " ", " /mode\nfree "]);
    let outcome = json!({"outcome": "selected", "optionId": "yes"});
    assert_eq!(
        rig.answer("q")["result"],
        json!({"outcome": outcome, "answers": {"0": "a, b", "1": " /mode\nfree "}})
    );
}

#[test]
fn cursor_gets_option_ids_or_else_the_free_text_as_a_reason() {
    let answered = json!({"outcome": "answered", "answers": [{"questionId": "db", "selectedOptionIds": ["s"]}]});
    let skipped = json!({"outcome": "skipped", "reason": "Which store? Redis"});
    for (line, outcome) in
        [("SQLite", answered), ("Redis", skipped), ("/cancel", json!({"outcome": "cancelled"}))]
    {
        let mut rig = Rig::in_turn(json!({}));
        let question = json!({"id": "db", "prompt": "Which store?", "options": [{"id": "s", "label": "SQLite"}]});
        rig.request("q", "cursor/ask_question", json!({"questions": [question]}));
        type_lines(&mut rig, &[line]);
        assert_eq!(rig.answer("q")["result"]["outcome"], outcome);
    }
}

#[test]
fn a_form_asks_in_order_and_again_after_a_bad_answer() {
    let mut rig = Rig::in_turn(json!({}));
    let properties = json!({
        "q10": {"type": "boolean"},
        "q7": {"type": "string", "oneOf": [{"const": "r", "title": "Red"}]},
        "q8": {"type": "integer", "maximum": 9},
        "q9": {"type": "string"},
    });
    let schema = json!({"properties": properties, "required": ["q7", "q8"]});
    rig.request(
        "q",
        "elicitation/create",
        json!({"mode": "form", "message": "Fill", "requestedSchema": schema}),
    );
    type_lines(&mut rig, &["Blue", "Red", "/skip", "1.5", "10", "9", "/skip", "no"]);
    let content = json!({"q7": "r", "q8": 9, "q10": false});
    assert_eq!(rig.answer("q")["result"], json!({"action": "accept", "content": content}));
}

#[test]
fn text_for_a_withdrawn_question_does_not_reach_the_next() {
    let mut rig = Rig::in_turn(json!({}));
    for id in ["first", "second"] {
        let schema = json!({"properties": {"name": {"type": "string"}}});
        rig.request(id, "elicitation/create", json!({"mode": "form", "requestedSchema": schema}));
    }
    rig.line(
        json!({"jsonrpc": "2.0", "method": "$/cancel_request", "params": {"requestId": "first"}}),
    );
    rig.act(json!({"act": "answer", "id": 1, "answer": "Ann", "typed": true}));
    assert_eq!(
        (&rig.answer("first")["error"]["code"], rig.answer("second")),
        (&json!(-32800), Value::Null)
    );
}

#[test]
fn an_address_shows_its_real_host_and_waits_for_consent() {
    let mut rig = Rig::in_turn(json!({}));
    let url = "https://bank.example@evil.example:8443/login";
    rig.request(
        "q",
        "elicitation/create",
        json!({"mode": "url", "url": url, "elicitationId": "e"}),
    );
    assert_eq!(
        (&rig.last("question")["host"], rig.all("warning").len()),
        (&json!("evil.example"), 1)
    );
    type_lines(&mut rig, &["what?", "/accept"]);
    assert_eq!(rig.answer("q")["result"], json!({"action": "accept"}));
}

#[test]
fn a_block_is_hidden_however_it_is_cut_and_its_answers_continue_the_turn() {
    let text = "a < b <ask>no</ask> é <ask>```json\n[{\"question\":\"Port?\",\"options\":[\"80\"]}]```</ask> <as";
    let characters: Vec<_> = text.chars().collect();
    for size in 1..=characters.len() {
        let mut rig = Rig::in_turn(json!({"question_tag": "ask"}));
        characters.chunks(size).for_each(|piece| rig.say(&String::from_iter(piece)));
        assert_eq!(rig.end(), Value::Null);
        let joined = |with_hidden: bool| -> String {
            let texts =
                rig.all("text").into_iter().filter(|it| with_hidden || it["hidden"] != true);
            texts.map(|it| it["text"].as_str().unwrap()).collect()
        };
        assert_eq!(
            (joined(true).as_str(), joined(false).as_str()),
            (text, "a < b <ask>no</ask> é  <as")
        );
        type_lines(&mut rig, &["80"]);
        assert_eq!(rig.calls("session/prompt")[1]["params"]["prompt"][0]["text"], "Port? 80");
        assert_eq!((&rig.end()["turn"], rig.all("turn_started").len()), (&json!(1), 1));
    }
}
