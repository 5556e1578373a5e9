//! Holds the Gemini, Qwen and Vibe profiles against recordings of the real agents, shape for shape.

mod cases;

use acp_understudy::drift::{self, Recording, Strictness};
use understudy_scenarios::{Profile, Scenario};

use self::cases::{Case, GEMINI, QWEN, VIBE};
use crate::support::repository;

/// The first message in which the mock differs from the recording, if there is one.
fn difference(profile: &Profile, case: &Case) -> Option<String> {
    let name = format!("recordings/{}/{}.jsonl", profile.name, case.recording);
    let transcript = std::fs::read(repository().join(&name)).unwrap();
    let mut recording = Recording::read(&name, &transcript[..]).unwrap();
    recording.messages.retain(|it| !case.left_out.iter().any(|lines| lines.contains(&it.line)));
    // Qwen's account of the subagent's own calls, which are left out.
    for message in &mut recording.messages {
        if let Some(account) = message.body.pointer_mut("/params/update/rawOutput")
            && account.as_object_mut().and_then(|it| it.shift_remove("toolCalls")).is_some()
        {
            account["executionSummary"]["toolUsage"] = serde_json::json!([]);
        }
    }
    let scenario = Scenario::from_yaml(&name, case.steps).unwrap();
    let found = drift::differences(&recording, &scenario, profile, Strictness::Shapes).unwrap();
    found.first().map(|it| format!("{name}:{:?}: {}\n{}", it.line, it.message, it.diff))
}

fn assert_faithful(provider: &str, cases: &[Case]) {
    let profile = Profile::named(provider).unwrap();
    let differences: Vec<_> = cases.iter().filter_map(|case| difference(&profile, case)).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    let recordings =
        std::fs::read_dir(repository().join("recordings").join(provider)).unwrap().count();
    assert_eq!(recordings, cases.len(), "each recording of {provider} needs a case");
}

#[test]
fn gemini_is_played_as_recorded() {
    assert_faithful("gemini", GEMINI);
}

#[test]
fn qwen_is_played_as_recorded() {
    assert_faithful("qwen", QWEN);
}

#[test]
fn vibe_is_played_as_recorded() {
    assert_faithful("vibe", VIBE);
}

#[test]
fn one_changed_field_in_a_profile_is_found() {
    let changes = [
        ("gemini", GEMINI, "model-error-quota", "code: 429", "code: 500"),
        ("gemini", GEMINI, "shell", "'optionId': 'cancel'", "'optionId': 'reject'"),
        ("gemini", GEMINI, "read-file", "status: in_progress", "status: pending"),
        ("qwen", QWEN, "shell", "pid: 376", "pid: '376'"),
        ("qwen", QWEN, "plain-text", "durationMs: 100", "duration: 100"),
        ("qwen", QWEN, "read-file", "drains: true", "drains: false"),
        ("vibe", VIBE, "edit-file", "path=relative", "path=path"),
        ("vibe", VIBE, "usage", "tokensPerSecond: 0.0, ", ""),
    ];
    for (provider, cases, recording, old, new) in changes {
        let file = format!("{}/../scenarios/profiles/{provider}.yaml", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(&file).unwrap();
        let case = cases.iter().find(|case| case.recording == recording).unwrap();
        let differs = |text: &str| difference(&Profile::from_yaml(&file, text).unwrap(), case);
        assert_eq!(differs(&text), None);
        assert!(differs(&text.replace(old, new)).is_some(), "`{old}` to `{new}` went unnoticed");
    }
}
