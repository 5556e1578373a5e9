//! The agent's process: its environment, its pipes and its end.

use rustix::process::Signal;
use serde_json::json;

use crate::run::Setup;

crate::tests![
    a_missing_agent_cannot_run,
    the_agent_inherits_the_environment_and_gets_the_setting,
    an_exit_comes_after_the_last_output_though_a_child_holds_the_pipe,
    an_agent_that_writes_before_it_reads_does_not_deadlock,
    a_flood_does_not_starve_a_cancel,
    a_deaf_agent_gets_sigterm_and_then_sigkill,
    a_signal_to_the_client_leaves_nothing_running,
    a_terminal_login_keeps_off_the_json_streams,
];

fn a_missing_agent_cannot_run() {
    let mut setup = Setup::new("");
    setup.settings["agent"] = json!(["no-such-agent"]);
    let ended = setup.one_turn();
    assert_eq!(ended.code, Some(2));
    assert!(ended.stderr.contains("`no-such-agent`: No such file"), "{ended:?}");
}

fn the_agent_inherits_the_environment_and_gets_the_setting() {
    let mut setup = Setup::new(r#"begin; chunk "${CHAT_OPTIONS:+inherited} $ADDED"; end; take"#);
    setup.settings["env"] = json!({"ADDED": "added"});
    assert_eq!(setup.one_turn().events("turn_ended")[0]["reply"], "inherited added");
}

fn an_exit_comes_after_the_last_output_though_a_child_holds_the_pipe() {
    let mut setup =
        Setup::new("exec 3> alive; begin; sleep 600 & chunk last; echo why >&2; exit 3");
    setup.settings["timers"]["kill"] = 100.into();
    let lifeline = setup.lifeline();
    let ended = setup.one_turn();
    let (turn, exited) = (&ended.events("turn_ended")[0], &ended.events("exited")[0]);
    assert_eq!(
        (&turn["status"], &turn["reply"], &exited["code"]),
        (&json!("failed"), &json!("last"), &json!(3))
    );
    assert!(exited["stderr"].as_str().unwrap().contains("why"));
    assert_eq!(ended.code, Some(1));
    lifeline.assert_all_dead();
}

fn an_agent_that_writes_before_it_reads_does_not_deadlock() {
    let setup = Setup::new(
        r#"begin; send fs/read_text_file "\"path\":\"$PWD/big\""
        yes noise | head -n 50000 >&2; yes "$(chunk x)" | head -n 5000
        head -n 1 > responses; end; take"#,
    );
    std::fs::write(setup.path("big"), "x".repeat(1 << 20)).unwrap();
    assert_eq!(setup.one_turn().events("text").len(), 5000);
    assert_eq!(setup.lines("responses")[0]["result"]["content"].as_str().unwrap().len(), 1 << 20);
}

fn a_flood_does_not_starve_a_cancel() {
    let setup = Setup::new(
        r#"begin; yes "$(chunk x)" & read -r cancel; kill $!; wait; echo; answer '{"stopReason":"cancelled"}'; take"#,
    );
    let mut run = setup.start(None, false, true);
    run.send(json!({"act": "prompt", "text": "Go"}));
    run.expect("text");
    run.send(json!({"act": "cancel"}));
    assert_eq!(run.expect("turn_ended")["stop"], "cancelled");
    assert_eq!(run.end().code, Some(0));
}

fn a_deaf_agent_gets_sigterm_and_then_sigkill() {
    for (trap, signal) in [("", "SIGTERM"), ("trap '' TERM", "SIGKILL")] {
        let mut setup = Setup::new(&format!("exec 3> alive\n{trap}\nbegin; end; sleep 600 & wait"));
        setup.settings["timers"] = json!({"exit": 10, "kill": 200});
        let lifeline = setup.lifeline();
        let ended = setup.one_turn();
        assert_eq!((ended.code, &ended.events("exited")[0]["signal"]), (Some(0), &json!(signal)));
        lifeline.assert_all_dead();
    }
}

fn a_signal_to_the_client_leaves_nothing_running() {
    for signal in [Signal::INT, Signal::TERM] {
        let mut setup = Setup::new(
            r#"exec 3> alive; trap '' TERM; begin
            create '"command":"exec 3> alive; trap \"\" TERM; echo up; sleep 600"'; sleep 600"#,
        );
        setup.settings["timers"]["kill"] = 10.into();
        let lifeline = setup.lifeline();
        let mut run = setup.start(Some("Go"), true, true);
        while run.expect("terminal")["output"] != "up\n" {}
        run.signal(signal);
        assert_eq!(run.end().code, Some(1));
        lifeline.assert_all_dead();
    }
}

fn a_terminal_login_keeps_off_the_json_streams() {
    let setup = Setup::new(
        r#"if [ "$0" = --login ]; then cat > login-input; echo "Welcome, $WHO"; exit; fi
        take; answer '{"protocolVersion":1,"authMethods":[{"id":"tty","name":"T","type":"terminal","args":["--login"],"env":{"WHO":"you"}}]}'
        take"#,
    );
    let mut run = setup.start(None, false, true);
    run.expect("done");
    run.send(json!({"act": "authenticate", "method": "tty"}));
    run.expect("connected");
    assert_eq!(run.expect("done"), json!({"event": "done", "act": "authenticate"}));
    assert_eq!(run.end().stderr, "Welcome, you\n");
    assert_eq!(std::fs::read(setup.path("login-input")).unwrap(), b"");
}
