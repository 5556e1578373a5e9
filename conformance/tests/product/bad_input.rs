//! Bad input gets status 2 and a message with the file, the line and the cause. Untidy input is not bad.

use crate::support::{Sandbox, chunk, opening, stop, transcript};

fn complaint(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let ran = sandbox.run(arguments);
    assert_eq!(ran.code, Some(2), "{arguments:?} printed {}{}", ran.stdout, ran.stderr);
    ran.stderr.replace(&format!("{}/", sandbox.path("").display()), "")
}

fn recording() -> String {
    transcript(&[opening(), vec![chunk("S", "5 €"), stop(12, "end_turn")]].concat())
}

#[test]
fn a_bad_file_is_named_with_its_line_and_cause() {
    let bomb = (1..30).fold("a0: &a0 [x, x]\n".to_owned(), |text, n| {
        format!("{text}a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)
    });
    let recording = recording();
    let files: [(&str, &[u8]); 27] = [
        ("syntax.yaml", b"about: x\nsteps:\n  - say: [oops\n  - say: b\n"),
        ("tab.yaml", b"steps:\n\t- say: a\n"),
        ("empty.yaml", b""),
        ("no-steps.yaml", b"about: x\nsteps: []\n"),
        ("top-key.yaml", b"about: x\nstep:\n  - say: a\n"),
        ("step-key.yaml", b"steps:\n  - say: a\n  - request: x/y\n    expcet: error\n"),
        ("argument.yaml", b"steps:\n  - edit:\n      path: a\n      odl: x\n      new: y\n"),
        ("two-verbs.yaml", b"steps:\n  - say: a\n  - say: b\n    think: c\n"),
        ("twice.yaml", b"steps:\n  - say: a\n    say: b\n"),
        ("shown-twice.yaml", b"steps: [say: a]\nshown:\n  reply: b\n  reply: a\n"),
        ("bare.yaml", b"steps:\n  - say: a\n  - cancle\n"),
        ("word.yaml", b"steps:\n  - request: x/y\n    expect: eror\n"),
        ("variable.yaml", b"steps:\n  - say: a\n  - say: ${workspce}\n"),
        ("wait.yaml", b"steps:\n  - request: x/y\n    as: first\n  - wait: frist\n"),
        ("rule.yaml", b"rules:\n  - FENCE-2\n  - FENSE-3\nsteps:\n  - say: a\n"),
        ("provider.yaml", b"steps:\n  - say: a\nproviders: [gemni]\n"),
        (
            "shown.yaml",
            b"steps:\n  - say: a\nshown:\n  reply: a\n  usage:\n    totl_tokens: null\n",
        ),
        ("operator.yaml", b"steps:\n  - say: a\nshown:\n  reply: { $contians: a }\n"),
        ("escape.yaml", b"files:\n  a: b\n  ../../c: d\nsteps:\n  - say: a\n"),
        ("version.yaml", b"scenario: 2\nsteps:\n  - say: a\n"),
        ("latin1.yaml", b"steps:\n  - say: caf\xe9\n"),
        ("bomb.yaml", bomb.as_bytes()),
        ("cut.jsonl", &recording.as_bytes()[..recording.len() - 20]),
        ("cut-in-character.jsonl", &recording.as_bytes()[..recording.find('€').unwrap() + 1]),
        ("header-only.jsonl", b"{\"transcript\":1}\n"),
        ("no-header.jsonl", b"{\"ms\":0,\"from\":\"agent\",\"exit\":0}\n"),
        ("side.jsonl", b"{\"transcript\":1}\n{\"ms\":0,\"from\":\"server\",\"exit\":0}\n"),
    ];
    let sandbox = Sandbox::new();
    let mut messages = String::new();
    for (name, contents) in files {
        let message = complaint(sandbox.write(name, contents), &["test", "--scenarios", name]);
        assert_eq!(complaint(&sandbox, &["agent", name]), message);
        messages.push_str(&message);
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn a_bad_command_line_says_what_is_wrong() {
    let sandbox = Sandbox::new();
    sandbox.write("notes/readme.txt", "").write("taken", "").write("bug.jsonl", recording());
    sandbox.write("late.yaml", "steps:\n  - say: a\n  - say: b\n    split: €\n");
    sandbox.write("choice.yaml", "steps:\n  - permission: Run\n    choose: rejcet\n");
    let commands: [&[&str]; 12] = [
        &["agent", "core/plain-trun"],
        &["agent", "core/plain-turn", "--as", "gemni"],
        &["agent", "missing.yaml"],
        &["agent", "bug.jsonl", "--transcript", "./bug.jsonl"],
        &["test", "--scenarios", "missing"],
        &["test", "--scenarios", "notes"],
        &["test", "--scenarios", "late.yaml"],
        &["test", "--scenarios", "choice.yaml"],
        &["test", "no-such-case"],
        &["test", "--report", "taken"],
        &["chat", "--agent", "no-such-agent --acp", "-p", "Hello.", "--json"],
        &["chat", "-p", "Hello."],
    ];
    insta::assert_snapshot!(commands.map(|arguments| complaint(&sandbox, arguments)).concat());
    assert_eq!(sandbox.read("bug.jsonl"), recording());
}

#[test]
fn files_as_windows_saves_them_give_the_same_result() {
    let scenario = "files:\n  a.txt: |\n    one\nsteps:\n  - read: a.txt\n    expect: { result: { content: \"one\\n\" } }\n";
    let untidy = |text: &str| format!("\u{feff}\r\n{}\r\n", text.replace('\n', "\r\n"));
    let sandbox = Sandbox::new();
    sandbox.write("all/a.yaml", untidy(scenario)).write("all/b.jsonl", untidy(&recording()));
    let ran = sandbox.run(&["test", "--scenarios", "all"]);
    assert!(ran.stdout.contains("2 passed; 0 failed; 0 ignored"), "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn a_misspelt_provider_under_since_is_not_passed_over() {
    let yaml = "providers: [qwen]\nsince: { qwne: 1 }\nsteps: [say: a]\n";
    let said = complaint(Sandbox::new().write("s.yaml", yaml), &["agent", "s.yaml"]);
    assert!(said.contains("s.yaml:2: unknown provider") && said.contains("`qwen`"), "{said}");
}

#[test]
fn damage_from_pasting_is_named() {
    let cases = [
        ("```yaml\nsteps: [say: a]\n```\n", "s.yaml:1: this is a Markdown fence"),
        ("steps:\n\t- say: a\n", "s.yaml:2: this line is indented with a tab"),
        ("about:\u{a0}A.\nsteps: [say: a]\n", "s.yaml:1: this line has a no-break space"),
        ("steps: [say: a]\nevidence: Spec\n", "s.yaml:2: `evidence` is `spec`"),
    ];
    for (yaml, expected) in cases {
        let said = complaint(Sandbox::new().write("s.yaml", yaml), &["agent", "s.yaml"]);
        assert!(said.contains(expected), "{said}");
    }
}
