//! Profile files, and checking a profile against a recording.

use std::fs;

use serde_json::json;

use crate::support::{Editor, Sandbox, repository};
use crate::{PROFILE, assert_ran, sandbox};

pub fn a_recording_is_checked_without_a_scenario() {
    let sandbox = Sandbox::new();
    let check = |provider: &str, recording: &str| {
        let file = repository().join(format!("recordings/{recording}.jsonl"));
        sandbox.run(&["drift", provider, "--recordings", file.to_str().unwrap()])
    };
    for provider in ["gemini", "qwen", "vibe"] {
        for name in ["thoughts", "shell", "read-file", "cancel-permission-pending"] {
            assert_ran(&check(provider, &format!("{provider}/{name}")), 0, "they agree");
        }
    }
    assert_ran(&check("vibe", "vibe/mcp-tool"), 0, "no verb stands for the call `mcp_calc.add`");
    for recording in ["gemini/mcp-tools", "gemini/todo-list", "qwen/mcp-tools"] {
        assert_ran(
            &check(recording.split('/').next().unwrap(), recording),
            0,
            "no verb stands for the call",
        );
    }
    let changed = |recording: &str, old: &str, new: &str| {
        let text =
            fs::read_to_string(repository().join(format!("recordings/gemini/{recording}.jsonl")))
                .unwrap();
        sandbox.write("changed.jsonl", text.replace(old, new));
        sandbox.run(&["drift", "gemini", "--recordings", "changed.jsonl"])
    };
    assert_ran(&changed("mcp-tools", "\"used\"", "\"spent\""), 1, "\"spent\"");
    assert_ran(&changed("model-error-quota", "\"code\":429", "\"code\":-32603"), 1, "-32603");
    let other = r#""code":500,"message":"Overloaded"#;
    let quota = r#""code":429,"message":"You have exhausted your daily quota"#;
    assert_ran(&changed("model-error-quota", quota, other), 0, "no verb stands for the error");
    for recording in ["qwen/ask-user", "qwen/todo-list", "vibe/question-answered", "vibe/todo-plan"]
    {
        assert_ran(&check(&recording[..4], recording), 0, "they agree");
    }
    assert_ran(&check("qwen", "gemini/shell"), 1, "they differ");
    sandbox.write("cut.jsonl", "{\"transcript\":1}\n");
    assert_ran(
        &sandbox.run(&["drift", "qwen", "--recordings", "cut.jsonl"]),
        2,
        "cut.jsonl: it has no answered `initialize`",
    );
}

/// These need an account, so the mock stands in for the agent that is recorded.
pub fn cursor_and_antigravity_can_be_checked_against_a_recording() {
    let scenario = "files: { notes.txt: beta }
steps:
  - think: Hm.
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
  - run: { command: make, output: Made. }
  - say: Done.";
    for provider in ["cursor", "antigravity", "antigravity:server"] {
        let sandbox = Sandbox::new();
        let cursors_own = "
  - plan: [{ content: Edit, status: completed }]
  - ask: [{ question: More?, header: Next, options: [Sure, Stop] }]";
        let more = if provider == "cursor" { cursors_own } else { "" };
        sandbox.write("session.yaml", format!("{scenario}{more}"));
        let test = ["test", "--scenarios", "session.yaml", "--as", provider, "--report", "out"];
        assert_ran(&sandbox.run(&test), 0, "1 passed");
        let recording =
            sandbox.read(&format!("out/transcripts/{}", sandbox.list("out/transcripts")[0]));
        let check = |name: &str, text: &str| {
            sandbox.write(name, text).run(&["drift", provider, "--recordings", name])
        };
        assert_ran(&check("alone.jsonl", &recording), 0, "they agree");
        assert_ran(&check("session.jsonl", &recording), 0, "they agree");
        assert_ran(
            &check("changed.jsonl", &recording.replace("\"title\"", "\"label\"")),
            1,
            "\"label\"",
        );
    }
}

pub fn a_bad_profile_is_named_with_its_line_and_cause() {
    let faults = [
        (
            "extends: generic",
            "extends: generc",
            "toy.yaml:4: unknown provider `generc`; did you mean `generic`?",
        ),
        ("extends: generic", "", "toy.yaml:5: a profile needs `session/new`"),
        (
            "manner: finish",
            "manner: finsh",
            "toy.yaml:16: unknown manner `finsh`; did you mean `finish`?",
        ),
        ("replies + 1", "replies +", "toy.yaml:14: cannot evaluate `replies +`"),
        ("${model}", "${modle}", "toy.yaml:18: unknown variable `modle`; did you mean `model`?"),
        (
            "    .toy.json",
            "    ../toy.json",
            "toy.yaml:20: `../toy.json` must be a plain path inside the home folder",
        ),
        ("    run:", "    runs:", "toy.yaml:23: unknown verb `runs`; did you mean `run`?"),
        ("  inherits", "  inherit", "toy.yaml:21: unknown key `inherit`; did you mean `inherits`?"),
    ];
    let sandbox = Sandbox::new();
    for (old, new, message) in faults {
        sandbox.write("toy.yaml", PROFILE.replace(old, new));
        assert_ran(&sandbox.run(&["agent", "core/plain-turn", "--as", "toy.yaml"]), 2, message);
    }
    assert_ran(&sandbox.run(&["test", "--as", "gone.yaml"]), 2, "gone.yaml: cannot read it");
    assert_ran(&sandbox.run(&["drift", "toy.yaml", "--", "sh"]), 2, "toy.yaml:21");
}

pub fn a_profile_file_plays_the_cases_that_suit_it() {
    let sandbox = sandbox();
    sandbox.write("toy.yaml", format!("\u{feff}{}", PROFILE.replace('\n', "\r\n")));
    assert_ran(&sandbox.run(&["test", "diff/", "--as", "toy.yaml"]), 0, "diff/edit-one-line/toy");

    sandbox.write("next.yaml", "profile: 1\nabout: A new release.\nevidence: spec\nextends: vibe");
    let list = |provider| sandbox.run(&["test", "--list", "--as", provider]).stdout;
    assert!(list("vibe").contains("diff/vibe-overwrite-looks-new/vibe:"));
    assert_eq!(list("next.yaml"), list("vibe").replace("/vibe: ", "/vibe:next: "));
}

pub fn our_client_passes_in_the_manner_of_the_example_profile() {
    let profile = repository().join("docs/examples/opencode.yaml");
    let ran = Sandbox::new().run(&["test", "--as", profile.to_str().unwrap()]);
    assert_ran(&ran, 0, "diff/edit-one-line/opencode");
}

pub fn a_strangers_profile_is_guarded() {
    let sandbox = sandbox();
    let request = "{ request: terminal/create, params: { command: make } }";
    sandbox.write("toy.yaml", PROFILE.replace("turn: [", &format!("turn: [{request}, ")));
    let command = |flags: &[&str]| {
        let arguments = [&["core/plain-turn", "--as", "toy.yaml"], flags].concat();
        let mut editor = Editor::with_everything(&sandbox, &arguments);
        editor.prompt("go");
        editor.request("terminal/create")["params"]["command"].take()
    };
    assert_ne!(command(&[]), json!("make"));
    assert_eq!(command(&["--allow-commands"]), json!("make"));
}
