//! Agents and commands at their worst. Each ends in a clear result, and leaves nothing running.

use serde_json::json;

use crate::run::{Ended, Setup};

crate::tests![
    an_agent_that_never_answers_is_given_up,
    a_prompt_that_is_never_read_can_be_cancelled,
    an_agent_that_asks_for_much_and_never_reads_is_killed,
    an_agent_that_closes_one_pipe_is_stopped,
    an_endless_line_is_refused,
    a_flood_of_noise_on_stdout_loses_no_message,
    a_flood_on_stderr_does_not_hold_up_the_turn,
    a_command_that_floods_forks_and_ignores_signals_is_ended,
    death_at_each_step_fails_the_turn_and_keeps_the_journal,
    a_fifo_a_device_and_a_huge_file_are_refused,
];

/// An agent whose processes hold the lifeline, and a client that is quick to end them.
fn watched(script: &str) -> Setup {
    let mut setup = Setup::new(&format!("exec 3> alive\n{script}"));
    setup.settings["timers"] = json!({"exit": 50, "kill": 50});
    setup
}

fn one_turn(setup: &Setup) -> Ended {
    let lifeline = setup.lifeline();
    let ended = setup.one_turn();
    lifeline.assert_all_dead();
    ended
}

fn assert_fails_with(ended: &Ended, cause: &str) {
    assert_eq!(ended.code, Some(1), "{ended:?}");
    assert!(ended.stdout.iter().any(|event| event.contains(cause)), "no `{cause}` in {ended:?}");
}

fn an_agent_that_never_answers_is_given_up() {
    for (script, timer, cause) in [
        ("sleep 600", "handshake", "did not answer `initialize` within 500 ms"),
        ("connect; sleep 600", "open", "did not open the session within 500 ms"),
    ] {
        let mut setup = watched(script);
        setup.settings["timers"][timer] = 500.into();
        assert_fails_with(&one_turn(&setup), cause);
    }
}

fn a_prompt_that_is_never_read_can_be_cancelled() {
    let mut setup = watched("connect; open_session; sleep 600");
    setup.settings["timers"]["cancel"] = 50.into();
    let lifeline = setup.lifeline();
    let mut run = setup.start(None, false, true);
    run.send(json!({"act": "prompt", "text": "more than a pipe holds ".repeat(50_000)}));
    run.expect("turn_started");
    run.send(json!({"act": "cancel"}));
    assert_eq!(run.expect("turn_ended")["status"], "cancelled");
    run.end();
    lifeline.assert_all_dead();
}

fn an_agent_that_asks_for_much_and_never_reads_is_killed() {
    // In one write, so that no answer has gone out when the limit is passed.
    let setup = watched(
        r#"begin; for _ in $(seq 50); do send fs/read_text_file "\"path\":\"$PWD/a\""; done > requests
        cat requests; sleep 600"#,
    );
    std::fs::write(setup.path("a"), "a".repeat(8 << 20)).unwrap();
    let ended = one_turn(&setup);
    assert_fails_with(&ended, "it left over 256 MiB unread");
    // The last files were never read.
    assert_fails_with(&ended, "could not read a file: too much is unread");
}

fn an_agent_that_closes_one_pipe_is_stopped() {
    for (script, pipe) in [
        (r#"connect; take; exec <&-; answer '{"sessionId":"s"}'; sleep 600"#, "stdin"),
        ("begin; exec >&-; sleep 600", "stdout"),
    ] {
        assert_fails_with(&one_turn(&watched(script)), &format!("has closed its {pipe}"));
    }
    let without_stderr = one_turn(&watched("exec 2>&-; begin; chunk fine; end; take"));
    assert_eq!(without_stderr.events("turn_ended")[0]["reply"], "fine");
}

fn an_endless_line_is_refused() {
    assert_fails_with(&one_turn(&watched("begin; cat /dev/zero")), "a line over 128 MiB");
}

fn a_flood_of_noise_on_stdout_loses_no_message() {
    let script = "begin; chunk one; yes noise | head -n 20000; chunk two; end; take";
    assert_eq!(one_turn(&watched(script)).events("turn_ended")[0]["reply"], "onetwo");
}

fn a_command_that_floods_forks_and_ignores_signals_is_ended() {
    let setup = watched(
        r#"begin; mkfifo up
        create '"command":"exec 3> alive; trap \"\" HUP INT PIPE TERM; (sleep 600 &); head -c 3000000 /dev/zero; echo > up; exec cat /dev/zero"'
        read -r up < up; terminal kill; terminal wait_for_exit; end; take"#,
    );
    assert_eq!(one_turn(&setup).code, Some(0));
    assert_eq!(setup.lines("responses")[2]["result"]["signal"], "SIGKILL");
}

fn a_flood_on_stderr_does_not_hold_up_the_turn() {
    let script = "begin; head -c 1000000 /dev/zero >&2; cat /dev/zero >&2 & chunk heard; end; take";
    assert_eq!(one_turn(&watched(script)).events("turn_ended")[0]["reply"], "heard");
}

fn death_at_each_step_fails_the_turn_and_keeps_the_journal() {
    // Each step but the first writes one message.
    let steps = [
        ":",
        "connect",
        "open_session",
        "take; chunk text",
        "permission",
        r#"call fs/write_text_file "\"path\":\"$PWD/a\",\"content\":\"a\"""#,
        r#"create '"command":"trap \"\" TERM; sleep 600 & sleep 600"'"#,
        r#"send terminal/wait_for_exit "\"terminalId\":\"$terminal\"""#,
    ];
    for last in 0..steps.len() {
        let script = format!("{}\necho last words >&2; kill -9 $$", steps[..=last].join("\n"));
        // The terminal's processes hold the lifeline too.
        let mut setup = watched(&script.replace(r#""command":""#, r#""command":"exec 3> alive; "#));
        setup.settings["journal"] = json!(setup.path("journal"));
        let ended = one_turn(&setup);
        assert_fails_with(&ended, "SIGKILL");
        assert_eq!(ended.events("exited")[0]["stderr"], "last words", "{script}");
        assert!(ended.events("turn_ended").iter().all(|turn| turn["status"] == "failed"));
        let journal = setup.lines("journal");
        let sent = journal.iter().filter(|line| line["from"] == "agent" && line["msg"].is_object());
        assert_eq!(sent.count(), last, "{script}");
        assert!(journal.iter().any(|line| line["exit"] == -9), "{script}");
    }
}

fn a_fifo_a_device_and_a_huge_file_are_refused() {
    let mut setup = watched(
        r#"begin; mkfifo fifo
        for path in "$PWD/fifo" /dev/zero "$PWD/huge"; do call fs/read_text_file "\"path\":\"$path\""; done
        call fs/write_text_file "\"path\":\"$PWD/fifo\",\"content\":\"a\""; end; take"#,
    );
    setup.settings["additional_directories"] = json!(["/dev"]);
    std::fs::File::create(setup.path("huge")).unwrap().set_len(1 << 30).unwrap();
    assert_eq!(one_turn(&setup).code, Some(0));
    let causes = ["regular file", "regular file", "64 MiB", "regular file"];
    let responses = setup.lines("responses");
    assert_eq!(responses.len(), causes.len());
    for (response, cause) in responses.iter().zip(causes) {
        assert!(response["error"]["message"].as_str().unwrap().contains(cause), "{response}");
    }
}
