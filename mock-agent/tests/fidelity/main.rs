//! Holds the Gemini, Qwen and Vibe profiles against recordings of the real agents, shape for shape.

mod cases;
mod replay;
mod shape;

use understudy_scenarios::Profile;

use cases::{Case, GEMINI, QWEN, VIBE};

/// The first message in which the mock differs from the recording, if there is one.
fn difference(profile: &Profile, case: &Case) -> Option<String> {
    let recording = replay::Recording::read(&profile.name, case);
    let real = shape::of_conversation(&profile.name, &recording.said_by("agent"));
    let mock = shape::of_conversation(&profile.name, &recording.play(profile, case.steps));
    let at = (0..real.len().max(mock.len())).find(|&at| real.get(at) != mock.get(at))?;
    let show = |shapes: &[String]| shapes.get(at).map_or("nothing", String::as_str).to_owned();
    let name = format!("{}/{}", profile.name, case.recording);
    Some(format!("{name}, message {}:\n  real {}\n  mock {}", at + 1, show(&real), show(&mock)))
}

fn assert_faithful(provider: &str, cases: &[Case]) {
    let profile = Profile::named(provider).unwrap();
    let differences: Vec<_> = cases.iter().filter_map(|case| difference(&profile, case)).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    let recordings = std::fs::read_dir(replay::folder(provider)).unwrap().count();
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
