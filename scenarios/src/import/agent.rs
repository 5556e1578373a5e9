//! The agent's notifications and requests, and what the user does about them.

use std::ops::Range;

use super::script::Script;
use crate::replay::was_advertised;
use crate::step::{Action, CANCEL, Message, PERMISSION, PROMPT, Reaction, Request, Step, UPDATE};
use crate::yaml::Node;

const CREATE: &str = "terminal/create";

#[derive(Default)]
pub struct State<'a> {
    pub requests: u64,
    /// The logged id of the terminal that was created last.
    terminal: Option<&'a str>,
    has_several_terminals: bool,
    /// A request goes to a client that has not advertised its method.
    pub has_forced: bool,
}

impl State<'_> {
    pub fn new(steps: &[Step]) -> Self {
        let creates =
            |step: &&Step| matches!(&step.action, Action::Send(it) if it.method == CREATE);
        Self { has_several_terminals: steps.iter().filter(creates).count() > 1, ..Self::default() }
    }
}

impl<'a> Script<'a> {
    pub(super) fn send(&mut self, at: usize, message: &'a Message) {
        self.agent.has_forced |= message.force;
        match &message.request {
            Some(request) => self.request(at, message, request),
            None => {
                self.notify(&message.method, message.params.as_ref().map(Node::from), message.force)
            }
        }
    }

    pub(super) fn notify(&mut self, method: &'a str, params: Option<Node<'a>>, force: bool) {
        let (mut params, session) = self.without_implied(method, params);
        let has_kind = |update: &Node| update.text("sessionUpdate").is_some();
        let is_update = method == UPDATE
            && matches!(params.as_ref().map(Node::entries), Some([(key, update)]) if key == "update" && has_kind(update));
        let mut step = Node::map([("notify", method.into())]);
        if let Some(mut update) =
            params.as_mut().filter(|_| is_update).and_then(|params| params.remove("update"))
        {
            step = Node::map([("update", update.remove("sessionUpdate").unwrap_or_default())]);
            params = Some(update).filter(|fields| !fields.entries().is_empty());
        }
        add(
            &mut step,
            [("params", params), ("session", session), ("force", force.then(|| true.into()))],
        );
        self.push(step);
    }

    /// The step for a request as far as its own message decides, and what a right client answers if that is certain.
    pub(super) fn asking(
        &mut self,
        method: &'a str,
        params: Option<Node<'a>>,
        id: Option<Node<'a>>,
        result: Option<&Node>,
    ) -> (Node<'a>, Option<&'static str>) {
        let logged = params.as_ref().unwrap_or(&Node::Null);
        let expect = self.follow_files(method, logged, result);
        let has_call = method == PERMISSION && matches!(logged.get("toolCall"), Some(Node::Map(_)));
        let (mut params, session) = self.without_implied(method, params);
        let mut step =
            match params.as_mut().filter(|_| has_call).and_then(|params| params.remove("toolCall"))
            {
                Some(call) => Node::map([("permission", call)]),
                None => Node::map([("request", method.into())]),
            };
        let usual =
            self.profile.request_id().is_none().then(|| Node::Number(self.agent.requests.into()));
        let id = id.filter(|id| Some(id) != usual.as_ref()).map(|id| self.literal.node(id));
        add(&mut step, [("params", params), ("session", session), ("id", id)]);
        (step, expect)
    }

    fn request(&mut self, at: usize, message: &'a Message, request: &'a Request) {
        let (method, flat) = (&*message.method, request.name.as_deref().unwrap_or_default());
        let [params, id, result] =
            [&message.params, &request.id, &request.recorded].map(|it| it.as_ref().map(Node::from));
        let choice = choice(&request.reaction, params.as_ref());
        let (mut step, mut expect) = self.asking(method, params, id, result.as_ref());
        self.agent.requests += 1;

        let answer = self.answers.get(flat).copied();
        // After a cancel there is one right answer to a permission, whatever the logged client made of it.
        let is_cancelled =
            method == PERMISSION && self.is_cancelled_in(at..answer.unwrap_or(self.steps.len()));
        let is_unanswered = request.reaction.choose.as_deref() == Some("nothing");
        let is_left = is_cancelled || is_unanswered && self.is_followed(at);
        if is_cancelled {
            expect = Some("cancelled");
        }
        let goes_on = match answer {
            Some(answer) => self.next(at) != Some(answer),
            None => self.is_followed(at),
        };
        let is_named_terminal = method == CREATE && self.agent.has_several_terminals;
        let name =
            (goes_on && answer.is_some() || is_named_terminal).then(|| self.name(flat, "request"));
        if !goes_on {
            // Its answer needs no step of its own.
            self.answers.remove(flat);
        }
        if method == CREATE {
            self.agent.terminal =
                request.recorded.as_ref().and_then(|result| result["terminalId"].as_str());
            let variable = name.as_ref().filter(|_| is_named_terminal);
            let variable = variable
                .map_or("${terminal}".into(), |name| format!("${{{name}.result.terminalId}}"));
            self.literal.terminals.extend(self.agent.terminal.map(|id| (id.to_owned(), variable)));
        }
        let choose = if is_left { Some("nothing") } else { choice };
        let answers = request.reaction.answers.as_ref().map(|answers| match &answers[..] {
            [only] if only.is_string() => only.into(),
            all => Node::List(all.iter().map(Node::from).collect()),
        });
        add(
            &mut step,
            [
                ("force", message.force.then(|| true.into())),
                ("stand_in", (method == CREATE).then(|| stand_in(request))),
                ("as", name.map(Node::from)),
                ("background", (goes_on && !is_left).then(|| true.into())),
                ("choose", choose.map(Node::from)),
                ("answer", answers),
                ("expect", expect.map(Node::from)),
            ],
        );
        self.push(step);
    }

    /// Keeps the disk as the logged agent found it. Returns what a right client answers, if that is certain.
    pub(super) fn follow_files(
        &mut self,
        method: &str,
        params: &Node,
        result: Option<&Node>,
    ) -> Option<&'static str> {
        let path = self.literal.with_slashes(params.text("path")?);
        if method == "fs/write_text_file" {
            self.disk.write(&path, params);
        }
        let read =
            (method == "fs/read_text_file").then(|| self.disk.read(&path, params, result))?;
        if read.is_made_up {
            self.notice(format!("supplied an empty {path}, since the log does not have its text"));
        }
        if let Some((name, text)) = read.change {
            let file = (name.into(), self.literal.node(text.into()));
            self.push(Node::map([("files", Node::Map(vec![file]))]));
        }
        let is_in_session = params.text("sessionId") == self.session;
        (read.succeeds && was_advertised(self.scenario, method) && is_in_session)
            .then_some("result")
    }

    /// The params without what the mock adds by itself, and the step's `session` if it is not the current one.
    fn without_implied(
        &self,
        method: &str,
        params: Option<Node<'a>>,
    ) -> (Option<Node<'a>>, Option<Node<'a>>) {
        let mut session = None;
        let mut params = match params {
            Some(params @ Node::Map(_)) if crate::step::implies_session(method) => params,
            other => return (other.map(|params| self.literal.node(params)), None),
        };
        match params.get("sessionId").map(Node::as_str) {
            None => params.set("sessionId", Node::Null),
            Some(None) => {}
            Some(id) => {
                let is_current = id == self.session;
                session = params.remove("sessionId").filter(|_| !is_current);
            }
        }
        if method.starts_with("terminal/") && method != CREATE {
            match params.get("terminalId").map(Node::as_str) {
                None => params.set("terminalId", Node::Null),
                Some(id) if id == self.agent.terminal && !self.agent.has_several_terminals => {
                    drop(params.remove("terminalId"))
                }
                Some(_) => {}
            }
        }
        if method == PERMISSION && params.get("options").is_none() {
            params.set("options", Node::Null);
        }
        let params = (!params.entries().is_empty()).then(|| self.literal.node(params));
        (params, session.map(|session| self.literal.node(session)))
    }

    /// Whether the conversation went on after this step. If not, the logged client was stuck on it.
    fn is_followed(&self, at: usize) -> bool {
        self.next(at).is_some_and(|next| match self.steps[next].action {
            Action::Exit { code, .. } => !self.was_ended_by_client(code),
            _ => true,
        })
    }

    fn is_cancelled_in(&self, range: Range<usize>) -> bool {
        let mut requests = self.steps[range].iter().filter_map(Step::awaited);
        requests.find(|method| [CANCEL, PROMPT].contains(method)) == Some(CANCEL)
    }
}

pub fn add<'a, const N: usize>(step: &mut Node<'a>, keys: [(&'a str, Option<Node<'a>>); N]) {
    for (key, value) in keys {
        value.into_iter().for_each(|value| step.set(key, value));
    }
}

/// The user's choice by its meaning, where that picks the same option. `None` for what a user does anyway.
pub fn choice<'a>(reaction: &'a Reaction, params: Option<&Node>) -> Option<&'a str> {
    let options = params.and_then(|params| params.get("options")).map_or(&[][..], Node::items);
    let picked = reaction.choose.as_deref().filter(|it| !["allow", "nothing"].contains(it))?;
    let with = |key, value| options.iter().find(|option| option.text(key) == Some(value));
    let Some(option) = with("optionId", picked) else {
        return Some(picked).filter(|word| ["reject", "dismiss"].contains(word));
    };
    let is_first = |kind: &&str| {
        options.iter().find(|it| it.text("kind") == Some(kind)).is_some_and(|it| it == option)
    };
    let word = match option.text("kind").filter(is_first) {
        Some("allow_once") => "allow",
        Some("reject_once") => "reject",
        Some("allow_always") => "allow_always",
        Some("reject_always") => "reject_always",
        _ => picked,
    };
    // An id wins over a word that is spelt the same.
    Some(if with("optionId", word).is_some() { picked } else { word }).filter(|it| *it != "allow")
}

fn stand_in<'a>(request: &'a Request) -> Node<'a> {
    let mut written = Node::map([]);
    if let Some(stand_in) = &request.stand_in {
        let output = (!stand_in.output.is_empty()).then(|| stand_in.output.as_str().into());
        let exit =
            (stand_in.exit != 0 && !stand_in.runs_on).then(|| i64::from(stand_in.exit).into());
        add(
            &mut written,
            [
                ("output", output),
                ("exit", exit),
                ("runs_on", stand_in.runs_on.then(|| true.into())),
            ],
        );
    }
    written
}
