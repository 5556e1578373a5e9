//! Text, usage, cancelling and how turns end.

use serde_json::{Value, json};

use crate::rig::Rig;

fn chunk(text: &str, key: &str, value: Value) -> Value {
    json!({"content": {"type": "text", "text": text}, key: value})
}

#[test]
fn late_text_joins_the_message_that_it_names() {
    let mut rig = Rig::in_turn(json!({}));
    rig.update("agent_message_chunk", chunk("80", "messageId", json!("m1")));
    rig.act(json!({"act": "prompt", "text": "Next"}));
    rig.end();
    rig.update("agent_message_chunk", chunk("80.", "messageId", json!("m1")));
    assert_eq!((&rig.last("text")["turn"], &rig.last("text")["message"]), (&json!(1), &json!(1)));
    assert_eq!(rig.end()["reply"], "");
}

#[test]
fn a_cancel_goes_out_before_the_answers_and_is_remembered() {
    let mut rig = Rig::in_turn(json!({}));
    rig.permission("a", json!({}));
    rig.act(json!({"act": "prompt", "text": "Queued"}));
    rig.sent.retain(|message| message["method"] == "session/prompt");
    rig.act(json!({"act": "cancel"}));
    rig.permission("b", json!({}));
    assert_eq!(rig.sent[1]["method"], "session/cancel");
    for id in ["a", "b"] {
        assert_eq!(rig.answer(id)["result"]["outcome"]["outcome"], "cancelled");
    }
    let end = rig.end();
    assert_eq!((&end["status"], &end["stop"]), (&json!("cancelled"), &json!("end_turn")));
    assert_eq!(
        (rig.all("turn_started").len(), &rig.last("tool")["outcome"]),
        (1, &json!("unfinished"))
    );
}

#[test]
fn an_ignored_cancel_ends_the_turn_and_allows_a_restart() {
    let mut rig = Rig::in_turn(json!({}));
    rig.act(json!({"act": "cancel"}));
    rig.wait();
    assert_eq!(rig.last("turn_ended").get("stop"), Some(&Value::Null));
    rig.act(json!({"act": "start", "agent": ["agent"], "cwd": "/p"}));
    rig.exit(0);
    assert_eq!((rig.launches().len(), rig.all("turn_ended").len()), (2, 1));
}

#[test]
fn zero_is_a_figure_and_nothing_is_inherited() {
    let mut rig = Rig::in_turn(json!({}));
    rig.update(
        "usage_update",
        json!({"used": 40, "size": 90, "cost": {"amount": 0.2, "currency": "USD"}}),
    );
    rig.update("usage_update", json!({"used": 55, "size": 90}));
    rig.reply(
        "session/prompt",
        json!({"stopReason": "end_turn", "usage": {"inputTokens": 0, "outputTokens": 7}}),
    );
    let expected = json!({"input_tokens": 0, "output_tokens": 7, "context_used": 55, "context_size": 90, "session_cost": 0.2, "currency": "USD"});
    assert_eq!(rig.last("turn_ended")["usage"], expected);
    rig.act(json!({"act": "prompt", "text": "Again"}));
    assert_eq!(rig.end()["usage"], json!({}));
}

#[test]
fn vibes_totals_give_a_derived_share() {
    let mut rig = Rig::in_turn(json!({"provider": "vibe"}));
    let totals =
        |tokens, cost| json!({"cost": {"amount": cost}, "_meta": {"promptTokens": tokens}});
    rig.update("usage_update", totals(300, 0.00036));
    rig.end();
    rig.act(json!({"act": "prompt", "text": "Again"}));
    rig.update("usage_update", totals(400, 0.00048));
    let end = rig.end();
    assert_eq!(end["derived"], json!({"input_tokens": 100, "session_cost": 0.00012}));
    assert_eq!(end["usage"], json!({"session_cost": 0.00048}));
}

#[test]
fn qwens_model_calls_add_up() {
    let mut rig = Rig::in_turn(json!({"provider": "qwen"}));
    for _ in 0..2 {
        rig.update(
            "agent_message_chunk",
            chunk("", "_meta", json!({"usage": {"inputTokens": 1200}})),
        );
    }
    assert_eq!((&rig.end()["usage"], rig.all("text").len()), (&json!({"input_tokens": 2400}), 0));
}

#[test]
fn geminis_marker_is_hidden_and_its_retry_withdraws_the_text() {
    let mut rig = Rig::in_turn(json!({"provider": "gemini"}));
    rig.say("Hello th");
    rig.update(
        "agent_message_chunk",
        chunk("Hello", "_meta", json!({"retry": true, "reset": true})),
    );
    rig.say("[MODE_UPDATE] plan");
    rig.say(" there.");
    assert_eq!(
        (&rig.last("retract")["message"], &rig.last("state")["mode"]),
        (&json!(1), &json!("plan"))
    );
    assert_eq!(rig.end()["reply"], "Hello there.");
}

#[test]
fn notices_in_text_count_only_for_their_provider() {
    let quota = "Usage Limit Reached\n\nYou have reached your current quota for this period.";
    let with_reset = format!("{quota} Your limit will reset in 2 days, 3 hours.");
    let quoted = format!("It says: {quota}");
    for (provider, text, status, retry) in [
        ("cursor", "\n\nUpgrade your plan to continue", "limited", None),
        ("generic", "\n\nUpgrade your plan to continue", "completed", None),
        ("cursor", "It says Upgrade your plan to continue", "completed", None),
        ("cursor", "Done.\n\nError: RetriableError: stalled", "failed", None),
        ("cursor", "\n\nRequest blocked by the provider", "refused", None),
        ("antigravity", &with_reset, "limited", Some(183_600)),
        ("antigravity", &quoted, "completed", None),
        ("antigravity", "API key not valid. Please pass a valid key.", "failed", None),
    ] {
        let mut rig = Rig::in_turn(json!({"provider": provider}));
        rig.say(text);
        let end = rig.end();
        assert_eq!(
            (end["status"].as_str(), end["retry_after"].as_u64()),
            (Some(status), retry),
            "{text}"
        );
    }
}

#[test]
fn errors_are_limits_by_wording_or_by_the_providers_code() {
    for (provider, code, message, retry) in [
        ("generic", -32603, "rate limit, retry in 2.5s", json!(2.5)),
        ("generic", -32603, "line 4291", Value::Null),
        ("gemini", 429, "Rate limit exceeded.", json!(60)),
        ("gemini", 429, "You have exhausted your daily quota on this model.", json!(3600)),
        ("vibe", -31001, "Slow down", json!(60)),
    ] {
        let mut rig = Rig::in_turn(json!({"provider": provider}));
        rig.fail("session/prompt", code, message);
        assert_eq!(rig.last("turn_ended")["retry_after"], retry, "{message}");
    }
}
