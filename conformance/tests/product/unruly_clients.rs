//! A client that cannot be tested gets one clear message, and nothing that it starts is left running.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Ran, Sandbox, UNDERSTUDY};

const FLAGS: [&str; 2] = ["--client", "--driver"];
const CASE: &str = "core/plain-turn/generic";
/// A run that waited for this limit would never end.
const NO_LIMIT: &str = "86400";

/// The command that runs a script, which gets the agent as `$1` if it is no driver.
fn script(sandbox: &Sandbox, flag: &str, text: &str) -> String {
    sandbox.write("client.sh", text);
    format!("/bin/sh client.sh{}", if flag == "--client" { " {agent}" } else { "" })
}

/// A line of shell that is a sound client.
fn sound(flag: &str) -> String {
    let arguments = if flag == "--client" { "--agent \"$1\" -p Go --yes" } else { "--json" };
    format!("'{UNDERSTUDY}' chat {arguments}")
}

/// Runs the whole corpus, and returns the one error that it ends in.
#[track_caller]
fn refusal(sandbox: &Sandbox, flag: &str, command: &str, timeout: &str) -> String {
    let Ran { code, stdout, stderr } = sandbox.run(&["test", flag, command, "--timeout", timeout]);
    assert_eq!((code, &*stdout), (Some(2), ""), "{stderr}");
    assert!(stderr.starts_with(&format!("error: the client `{command}`: ")), "{stderr}");
    assert!(stderr.lines().count() < 20 && stderr.len() < 5000, "{stderr}");
    stderr
}

/// A named pipe for a test's processes to hold open. Reading it ends once they all have.
struct Lifeline {
    reader: BufReader<File>,
    own_end: File,
    path: String,
}

impl Lifeline {
    fn new(sandbox: &Sandbox) -> Self {
        let path = sandbox.path("lifeline").to_str().unwrap().to_owned();
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        let own_end = File::options().read(true).write(true).open(&path).unwrap();
        Self { reader: BufReader::new(File::open(&path).unwrap()), own_end, path }
    }

    /// A line of shell after which the script and all its children hold the pipe.
    fn hold(&self) -> String {
        format!("exec 9>'{}'", self.path)
    }

    fn wait_for_all_to_end(mut self) {
        drop(self.own_end);
        self.reader.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn one_that_cannot_start() {
    for flag in FLAGS {
        let error = refusal(&Sandbox::new(), flag, "no-such-client {agent}", NO_LIMIT);
        assert!(error.contains("cannot start it: No such file"), "{error}");
    }
}

#[test]
fn one_that_exits_at_once() {
    for (flag, cause) in FLAGS.into_iter().zip(["never started the agent", "`describe`"]) {
        let sandbox = Sandbox::new();
        let command = script(&sandbox, flag, "echo 'Please log in.' >&2; exit 3");
        let error = refusal(&sandbox, flag, &command, NO_LIMIT);
        assert!(error.contains(cause) && error.ends_with("Please log in.\n"), "{error}");
    }
}

#[test]
fn one_that_leaves_in_the_middle_of_the_handshake() {
    let sandbox = Sandbox::new();
    let command = script(&sandbox, "--client", "\"$1\" </dev/null");
    let error = refusal(&sandbox, "--client", &command, NO_LIMIT);
    assert!(error.contains("waiting for the client to send `initialize`"), "{error}");
}

#[test]
fn a_command_with_no_place_for_the_agent() {
    let error = refusal(&Sandbox::new(), "--client", "true", NO_LIMIT);
    assert!(error.contains("put {agent} where"), "{error}");
}

#[test]
fn one_that_waits_and_never_launches_the_agent() {
    for flag in FLAGS {
        let sandbox = Sandbox::new();
        let lifeline = Lifeline::new(&sandbox);
        let command =
            script(&sandbox, flag, &format!("{}; trap '' TERM; sleep 86400", lifeline.hold()));
        let error = refusal(&sandbox, flag, &command, "0.5");
        assert!(error.contains("timed out after 0.5 s"), "{error}");
        lifeline.wait_for_all_to_end();
    }
}

#[test]
fn a_driver_that_describes_itself_and_never_launches_the_agent() {
    let sandbox = Sandbox::new();
    let command = script(&sandbox, "--driver", r#"read -r act; echo '{"event":"done"}'"#);
    let error = refusal(&sandbox, "--driver", &command, NO_LIMIT);
    assert!(error.contains("never started the agent of the act `start`"), "{error}");
}

#[test]
fn one_that_floods_its_output() {
    for flag in FLAGS {
        for flood in
            ["yes \"$(printf %01000d 0)\"", "yes \"$(printf %01000d 0)\" >&2", "cat /dev/zero"]
        {
            let sandbox = Sandbox::new();
            let lifeline = Lifeline::new(&sandbox);
            let command = script(&sandbox, flag, &format!("{}; {flood}", lifeline.hold()));
            let error = refusal(&sandbox, flag, &command, NO_LIMIT);
            assert!(error.contains("flooded its output with over 64 MiB"), "{error}");
            lifeline.wait_for_all_to_end();
        }
    }
}

#[test]
fn one_that_floods_the_agent() {
    let sandbox = Sandbox::new();
    let command = script(&sandbox, "--client", "yes | \"$1\"");
    let error = refusal(&sandbox, "--client", &command, NO_LIMIT);
    assert!(error.contains("flooded the agent"), "{error}");
}

#[test]
fn one_that_leaves_children_behind() {
    // Only Linux can find a process that has left the client's group.
    let escapes =
        if cfg!(target_os = "linux") { "(cd / && exec setsid sleep 86400) &" } else { "" };
    for flag in FLAGS {
        let sandbox = Sandbox::new();
        let lifeline = Lifeline::new(&sandbox);
        let text = format!("{}\nsleep 86400 &\n{escapes}\n{}", lifeline.hold(), sound(flag));
        let ran = sandbox.run(&["test", "plain-turn/ge", flag, &script(&sandbox, flag, &text)]);
        assert_eq!(ran.code, Some(0), "{}{}", ran.stdout, ran.stderr);
        if cfg!(target_os = "linux") {
            assert_eq!(
                ran.stderr.matches("the client left sleep running").count(),
                1,
                "{}",
                ran.stderr
            );
        }
        lifeline.wait_for_all_to_end();
    }
}

#[test]
fn an_agent_that_outlives_the_client_is_a_failure_and_is_ended() {
    let sandbox = Sandbox::new();
    let lifeline = Lifeline::new(&sandbox);
    sandbox.write("case.yaml", "steps: [say: Done., linger]");
    // The proxy passes the stream on, and leaves at its end without waiting for the agent.
    sandbox.write("proxy.sh", "exec 3<&0; mkfifo in; \"$1\" <in 2>/dev/null & cat <&3 >in");
    let detach = if cfg!(target_os = "linux") { "setsid -w" } else { return };
    let proxy = sandbox.path("proxy.sh");
    let text = format!(
        "{}; set -- \"{detach} /bin/sh {} $1\"; {}",
        lifeline.hold(),
        proxy.display(),
        sound("--client")
    );
    let ran = sandbox.run(&[
        "test",
        "--scenarios",
        "case.yaml",
        "--client",
        &script(&sandbox, "--client", &text),
    ]);
    assert!(
        ran.stdout.contains("WIRE-11") && ran.stdout.contains("outlived"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
    lifeline.wait_for_all_to_end();
}

#[test]
fn ctrl_c_leaves_no_process_and_no_folder() {
    for flag in FLAGS {
        let sandbox = Sandbox::new();
        let mut lifeline = Lifeline::new(&sandbox);
        sandbox.write("case.yaml", "files: { marker: '' }\nsteps: [hang]").write("tmp/.keep", "");
        let text = format!(
            "{}; trap '' INT TERM\nif [ -f marker ]; then sleep 86400 & echo playing >&9; fi\n{}",
            lifeline.hold(),
            sound(flag)
        );
        let command = script(&sandbox, flag, &text);
        let arguments = ["test", "--scenarios", "case.yaml", "--timeout", NO_LIMIT, flag, &command];
        let mut run = sandbox.command(&arguments);
        let mut run = run.env("TMPDIR", sandbox.path("tmp")).stdout(Stdio::null()).spawn().unwrap();

        lifeline.reader.read_line(&mut String::new()).unwrap();
        kill_process(Pid::from_child(&run), Signal::INT).unwrap();
        assert_eq!(run.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
        lifeline.wait_for_all_to_end();
        assert_eq!(sandbox.list("tmp"), [".keep"]);
    }
}

#[test]
fn one_that_launches_an_agent_by_name_gets_the_mock() {
    for name in ["gemini --acp", "cursor-agent acp", "vibe-acp", "qwen --acp", "agy"] {
        let sandbox = Sandbox::new();
        let program = name.split(' ').next().unwrap();
        let text = format!("{program} --version || exit; set -- '{name}'; {}", sound("--client"));
        sandbox.write("client.sh", text);
        let ran = sandbox.run(&["test", "--exact", CASE, "--client", "/bin/sh client.sh"]);
        assert_eq!(ran.code, Some(0), "{name}: {}{}", ran.stdout, ran.stderr);
    }
}
