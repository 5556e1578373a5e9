//! Rewrites a replay's flat steps as the short ones that a person would write.
//!
//! Several scripts can share a long log. Each follows it from the start, and writes the steps of its own lines.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::HashMap;

use super::disk::Disk;
use super::held::Run;
use super::literal::Literal;
use super::shown::Shown;

use crate::log::{Log, Notice};
use crate::step::{Action, Step};
use crate::yaml::Node;
use crate::yaml::write::Writer;

use crate::{Place, Profile, Scenario};

/// A client ends its agent with one of these: HUP, INT, PIPE and TERM.
const CLIENTS_SIGNALS: [i32; 4] = [-1, -2, -13, -15];

pub struct Script<'a> {
    pub log: &'a Log,
    pub scenario: &'a Scenario,
    /// The flat steps, up to the agent's exit.
    pub steps: &'a [Step],
    pub profile: &'a Profile,
    pub wrong_requests: &'a BTreeSet<usize>,
    pub literal: Literal,
    pub disk: Disk,
    /// For each request's flat name, the step that answers it or waits for its answer.
    pub answers: HashMap<&'a str, usize>,
    /// The written names of the requests that need one, by their flat names.
    pub names: HashMap<&'a str, String>,
    pub client: super::client::State<'a>,
    pub agent: super::agent::State<'a>,
    /// The session that the mock will take for the current one at this point, if that is known.
    pub session: Option<&'a str>,
    /// Chunks that the next may join.
    pub run: Option<Run<'a>>,
    /// Lines of stderr. They keep no order with stdout anyway, so they wait for a gap in the text.
    stderr: Vec<&'a str>,
    /// The steps inside the one that is being written.
    nested: Option<Vec<Node<'a>>>,
    /// The line of the log that is being written.
    line: Option<usize>,
    /// The furthest line so far, and those whose steps this script writes.
    reached: usize,
    share: Range<usize>,
    pub out: Writer,
    pub count: usize,
    pub shown: Shown,
    pub notices: Vec<Notice>,
}

impl<'a> Script<'a> {
    pub fn new(
        log: &'a Log,
        scenario: &'a Scenario,
        cwd: &str,
        profile: &'a Profile,
        wrong_requests: &'a BTreeSet<usize>,
        share: Range<usize>,
        is_dense: bool,
    ) -> Self {
        let is_death = |step: &Step| matches!(step.action, Action::Exit { on_close: false, .. });
        let end =
            scenario.steps.iter().position(is_death).map_or(scenario.steps.len(), |at| at + 1);
        let steps = &scenario.steps[..end];
        let answers = steps.iter().enumerate().filter_map(|(at, step)| match &step.action {
            Action::Respond { to: name, .. } | Action::Wait { name, .. } => Some((&**name, at)),
            _ => None,
        });
        Self {
            log,
            scenario,
            steps,
            profile,
            wrong_requests,
            literal: Literal::new(cwd),
            disk: Disk::new(scenario, cwd),
            answers: answers.collect(),
            names: HashMap::default(),
            client: super::client::State::new(steps),
            agent: super::agent::State::new(steps),
            session: None,
            run: None,
            stderr: Vec::new(),
            nested: None,
            line: None,
            reached: 0,
            share,
            out: Writer { is_dense, ..Writer::default() },
            count: 0,
            shown: Shown::default(),
            notices: Vec::new(),
        }
    }

    pub fn write(&mut self) {
        self.write_steps(0..self.steps.len());
        let rest = &self.scenario.steps[self.steps.len()..];
        if let Some(next) = rest.iter().find(|step| step.awaited().is_some()) {
            self.line = line_of(next);
            self.notice("skipped the rest of the log, which follows the agent's exit".into());
        }
        // A turn in which nothing happens is all implied, and a scenario needs one step.
        if self.count == 0 {
            self.emit(Node::map([("prompt", "Go on.".into())]));
        }
    }

    /// The keys that stand before the steps.
    pub fn setting(&self) -> Node<'_> {
        let mut setting = Node::map([]);
        if let Some(declared) =
            self.scenario.client.capabilities.as_ref().filter(|_| self.agent.has_forced)
        {
            setting.set("client", Node::map([("capabilities", self.literal.value(declared))]));
        }
        for (key, result) in &self.client.handshake {
            setting.set(key, self.literal.value(result));
        }
        if !self.disk.at_start.is_empty() {
            let files = self.disk.at_start.iter();
            let files =
                files.map(|(name, text)| (name.into(), self.literal.node(text.as_str().into())));
            setting.set("files", Node::Map(files.collect()));
        }
        setting
    }

    fn write_steps(&mut self, range: Range<usize>) {
        let (steps, mut at) = (self.steps, range.start);
        while at < range.end && !self.is_done() {
            self.move_to(line_of(&steps[at]));
            match &steps[at].action {
                Action::Exchange(exchange) => at = self.exchange(at, exchange),
                Action::Respond { to, reply } => self.respond(at, to, reply),
                Action::Send(message) => self.send(at, message),
                Action::Wait { name, .. } => {
                    if let Some(name) = self.answers.get(&**name).and(self.names.get(&**name)) {
                        self.push(Node::map([("wait", name.clone().into())]));
                    }
                }
                Action::Recorded(spans) => {
                    for span in spans {
                        if !self.is_done() {
                            self.held(span.start as usize);
                        }
                    }
                }
                Action::Raw(raw) => self.push(Node::map([("raw", self.literal.value(raw))])),
                Action::Stderr(line) => self.stderr.push(line),
                Action::Exit { code, on_close: false } => self.exit(*code),
                _ => {}
            }
            at += 1;
        }
        self.flush();
    }

    pub fn move_to(&mut self, line: Option<usize>) {
        (self.line, self.reached) = (line, self.reached.max(line.unwrap_or_default()));
    }

    fn is_done(&self) -> bool {
        self.reached >= self.share.end
    }

    /// Whether the next step is an earlier script's to write.
    pub fn is_before_share(&self) -> bool {
        self.reached < self.share.start && self.nested.is_none()
    }

    /// Counts such a step without making it.
    pub fn pass_over(&mut self) {
        self.flush();
        self.count += 1;
    }

    /// Writes steps for the `steps` of another.
    pub fn nest(&mut self, range: Range<usize>) -> Vec<Node<'a>> {
        self.flush();
        self.nested = Some(Vec::new());
        self.write_steps(range);
        self.nested.take().unwrap_or_default()
    }

    /// Keeps the stderr of steps that are otherwise left out.
    pub fn keep_stderr(&mut self, range: Range<usize>) {
        self.stderr.extend(self.steps[range].iter().filter_map(|step| match &step.action {
            Action::Stderr(line) => Some(&**line),
            _ => None,
        }));
    }

    /// The first step after this one that crosses stdin or stdout.
    pub fn next(&self, at: usize) -> Option<usize> {
        let is_aside = |step: &Step| {
            matches!(step.action, Action::Stderr(_) | Action::Exit { on_close: true, .. })
        };
        (at + 1..self.steps.len()).find(|&next| !is_aside(&self.steps[next]))
    }

    /// Whether the agent's exit was the logged client's doing, which a right client would not repeat.
    pub fn was_ended_by_client(&self, code: i32) -> bool {
        // An agent that leaves a turn with status 0 has nearly always seen its stdin close.
        CLIENTS_SIGNALS.contains(&code) || code == 0 && self.client.last_prompt.is_some()
    }

    fn exit(&mut self, code: i32) {
        if self.was_ended_by_client(code) {
            self.notice(format!(
                "took the agent's exit for the client's doing, and supplied an ending; if the agent left by itself, add the step `exit: {code}`"
            ));
        } else {
            self.push(Node::map([("exit", i64::from(code).into())]));
        }
    }

    /// Gives a request a name such as `turn2`.
    pub fn name(&mut self, flat: &'a str, kind: &str) -> String {
        let name = format!("{kind}{}", self.names.len() + 1);
        self.names.insert(flat, name.clone());
        name
    }

    pub fn notice(&mut self, text: String) {
        self.notices.push(Notice { line: self.line, text });
    }

    pub fn push(&mut self, step: Node<'a>) {
        // Before the first of the user's acts there is no turn for stderr to stand in.
        if self.count == 0 && self.run.is_none() && step.get("prompt").is_some() {
            return self.emit(step);
        }
        self.flush();
        self.emit(step);
    }

    pub fn end_run(&mut self) {
        if let Some(run) = self.run.take() {
            let step = self.chunks(run);
            self.emit(step);
        }
    }

    fn flush(&mut self) {
        self.end_run();
        if !self.stderr.is_empty() {
            let text = std::mem::take(&mut self.stderr).join("\n");
            self.emit(Node::map([("stderr", self.literal.node(text.into()))]));
        }
    }

    fn emit(&mut self, step: Node<'a>) {
        match &mut self.nested {
            Some(steps) => steps.push(step),
            None => {
                self.shown.take(&step);
                if self.share.contains(&self.reached) {
                    self.out.step(&step);
                }
                self.count += 1;
            }
        }
    }
}

fn line_of(step: &Step) -> Option<usize> {
    if let Place::Line(line) = step.place { Some(line) } else { None }
}
