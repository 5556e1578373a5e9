//! Runs one case: starts the client, which starts the mock, and gathers the evidence.

mod director;
pub(crate) mod pipes;

use std::io::{self, Write};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use serde_json::{Value, json};
use understudy_mock_agent::{Note, Stage};
use understudy_scenarios::step::Action;
use understudy_scenarios::template;

use self::director::Director;
use self::pipes::{Lines, Outbox};
use crate::evidence::{Disk, Evidence, Stall, UserWait};
use crate::{Case, Error, Suite};

/// How long a process gets to end by itself once there is no reason for it to stay.
const GRACE: Duration = Duration::from_secs(2);

const MOST_STDERR_BYTES: usize = 4096;

pub fn run(suite: &Suite, case: &Case) -> Result<Evidence, Error> {
    let scratch =
        tempfile::Builder::new().prefix("understudy-").tempdir().map_err(Error::Scratch)?;
    let stage = Stage::in_scratch(&scratch.path().canonicalize().map_err(Error::Scratch)?);
    let scenario = &case.scenario;
    let bad_scenario = |key, cause| scenario.error(&understudy_scenarios::Place::key(key), cause);
    stage.furnish(scenario, suite.allow_commands).map_err(|cause| bad_scenario("files", cause))?;
    let before = Disk::off_limits(scenario, &stage);
    let socket = stage.outside.join(".understudy-director");
    let start =
        start_act(suite, case, &stage, &socket).map_err(|cause| bad_scenario("client", cause))?;
    let listener = UnixListener::bind(&socket).map_err(Error::Scratch)?;
    let mut run = Run::start(
        &suite.driver,
        &stage.workspace,
        listener,
        Director::new(start, scenario.is_transcript()),
    )
    .map_err(|source| Error::Client { command: suite.driver.join(" "), source })?;
    let restarts =
        scenario.steps.iter().filter(|step| matches!(step.action, Action::Restart)).count();
    run.play(suite.timeout, restarts);
    run.wind_down(suite.timeout);
    let mut evidence = run.into_evidence();
    evidence.disk = Disk::read(scenario, &stage, &before);
    Ok(evidence)
}

fn start_act(suite: &Suite, case: &Case, stage: &Stage, socket: &Path) -> Result<Value, String> {
    let mut agent = vec![json!(suite.understudy), json!("agent"), json!(case.source)];
    agent.extend([json!("--as"), json!(case.profile), json!("--director"), json!(socket)]);
    agent.extend(suite.allow_commands.then(|| json!("--allow-commands")));
    agent.push(json!("--"));
    let mut start = json!({"act": "start", "agent": agent, "cwd": stage.workspace});
    // The client has to know beforehand only an agent that does not speak ACP or does not say who it is.
    if case.profile != understudy_scenarios::profile::GENERIC {
        start["provider"] = client_name_for(&case.profile).into();
    }
    for (key, value) in
        case.scenario.client.start_fields(|path| stage.locate(path).to_string_lossy().into_owned())
    {
        start[key] = if case.scenario.is_transcript() {
            value
        } else {
            template::render(&value, &stage.variables())?
        };
    }
    // The mock does not dawdle, so the client need not wait long for a history that may be late.
    if start["timers"].is_null()
        || start["timers"].is_object() && start["timers"]["settle"].is_null()
    {
        start["timers"]["settle"] = 20.into();
    }
    Ok(start)
}

/// A client tells providers apart, and their interfaces, but not their versions.
fn client_name_for(profile: &str) -> &str {
    if profile.ends_with(":print") {
        profile
    } else {
        understudy_scenarios::profile::provider_of(profile)
    }
}

struct Run {
    client: Child,
    acts: Outbox,
    events: Lines,
    stderr: Lines,
    listener: UnixListener,
    mocks: Vec<Mock>,
    director: Director,
    evidence: Evidence,
    is_cut_short: bool,
}

struct Mock {
    evidence: Lines,
    pid: Option<Pid>,
}

impl Run {
    fn start(
        driver: &[String],
        workspace: &Path,
        listener: UnixListener,
        director: Director,
    ) -> io::Result<Self> {
        listener.set_nonblocking(true)?;
        let (program, arguments) = driver.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let ((stdin, acts), (events, stdout), (complaints, stderr)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        let mut command = Command::new(program);
        command.args(arguments).current_dir(workspace).process_group(0);
        command.stdin(Stdio::from(stdin)).stdout(Stdio::from(stdout)).stderr(Stdio::from(stderr));
        Ok(Self {
            acts: Outbox::new(acts)?,
            events: Lines::new(events)?,
            stderr: Lines::new(complaints)?,
            client: command.spawn()?,
            listener,
            mocks: Vec::new(),
            director,
            evidence: Evidence { events: Some(Vec::new()), ..Evidence::default() },
            is_cut_short: false,
        })
    }

    fn play(&mut self, timeout: Duration, restarts: usize) {
        let deadline = Instant::now() + timeout;
        let cause = loop {
            self.director.due_acts().iter().for_each(|act| self.acts.push_line(&act.to_string()));
            self.acts.send();
            if let Some(refusal) = self.director.refusal.take() {
                break refusal;
            } else if self.director.is_done() || self.is_cut_short {
                return;
            } else if !self.events.is_open() {
                break "the client exited".to_owned();
            } else if self.mocks.len() > restarts
                && !self.is_any_mock_running()
                && !self.director.is_finished()
            {
                break "the client ended the agent".to_owned();
            } else if Instant::now() >= deadline {
                break format!("timed out after {} s", timeout.as_secs_f64());
            }
            self.listen(deadline);
        };
        self.stall(cause, self.director.waiting_for());
    }

    /// What the mock notes from here on is no longer part of the story.
    fn stall(&mut self, cause: String, user: Option<UserWait>) {
        self.evidence.stall = Some(Stall { cause, at: self.evidence.wire.len(), user });
        self.is_cut_short = true;
    }

    fn wind_down(&mut self, timeout: Duration) {
        self.acts.close();
        let patience = if self.is_cut_short { GRACE.min(timeout) } else { timeout };
        if !self.listen_while(patience, |run| run.events.is_open()) {
            if !self.is_cut_short {
                let user = UserWait {
                    what: "the client to exit".into(),
                    place: Default::default(),
                    rule: Some("WIRE-11".into()),
                };
                self.stall(format!("timed out after {} s", timeout.as_secs_f64()), Some(user));
            }
            // This gives the client a chance to end its own children, which may be in other groups.
            let _ = kill_process_group(Pid::from_child(&self.client), Signal::TERM);
            self.listen_while(GRACE, |run| run.events.is_open());
        }
        let has_agent_ended = self.listen_while(GRACE, Self::is_any_mock_running);
        self.evidence.left_agent_running = !has_agent_ended && !self.is_cut_short;
        for pid in
            self.mocks.iter().filter(|mock| mock.evidence.is_open()).filter_map(|mock| mock.pid)
        {
            let _ = kill_process(pid, Signal::KILL);
        }
        let _ = kill_process_group(Pid::from_child(&self.client), Signal::KILL);
        let _ = self.client.wait();
    }

    /// Returns whether the condition stopped holding in time.
    fn listen_while(&mut self, patience: Duration, holds: fn(&Self) -> bool) -> bool {
        let deadline = Instant::now() + patience;
        while holds(self) && Instant::now() < deadline {
            self.listen(deadline);
        }
        !holds(self)
    }

    fn listen(&mut self, deadline: Instant) {
        let streams =
            self.mocks.iter().map(|mock| &mock.evidence).chain([&self.events, &self.stderr]);
        pipes::wait(&self.listener, streams, &self.acts, deadline);
        // The mock notes a thing before it sends it. So events are read first and handled last, and each finds
        // the notes that led to it.
        let events = self.events.read();
        while let Ok((mut socket, _)) = self.listener.accept() {
            let _ = writeln!(socket, "{}", self.mocks.len());
            self.mocks.extend(Lines::new(socket).map(|evidence| Mock { evidence, pid: None }));
        }
        (0..self.mocks.len()).for_each(|at| self.read_mock(at));
        for line in pipes::split(&events).filter(|line| !line.starts_with(br#"{"event":"text""#)) {
            self.director.take_event(serde_json::from_slice(line).unwrap_or_default());
        }
        self.evidence.events.get_or_insert_default().extend_from_slice(&events);
        let stderr = &mut self.evidence.client_stderr;
        stderr.push_str(&String::from_utf8_lossy(&self.stderr.read()));
        let excess = stderr.len().saturating_sub(MOST_STDERR_BYTES);
        stderr.drain(..(excess..).find(|&at| stderr.is_char_boundary(at)).unwrap_or_default());
    }

    fn read_mock(&mut self, at: usize) {
        let mock = &mut self.mocks[at];
        if !mock.evidence.is_open() {
            return;
        }
        let from_client = memchr::memmem::Finder::new(br#","from":"client""#);
        for line in pipes::split(&mock.evidence.read()).filter(|line| line.ends_with(b"\n")) {
            let is_note = line.starts_with(br#"{"note""#);
            match (!is_note || !self.is_cut_short).then(|| self.evidence.take_line(line)).flatten()
            {
                Some(Note::Started { pid }) => mock.pid = Pid::from_raw(*pid as i32),
                Some(Note::Skip { .. } | Note::Fault { .. }) => self.is_cut_short = true,
                Some(note) => self.director.take_note(note),
                None if from_client.find(&line[..line.len().min(48)]).is_some() => {
                    self.director.client_has_sent()
                }
                None => {}
            }
        }
        if !mock.evidence.is_open() {
            self.director.agent_has_gone();
        }
    }

    fn is_any_mock_running(&self) -> bool {
        self.mocks.iter().any(|mock| mock.evidence.is_open())
    }

    fn into_evidence(self) -> Evidence {
        Evidence { choices: self.director.choices, ..self.evidence }
    }
}
