//! A line as typed in a chat, and its completions (COMMANDS).

use crate::auth::Login;
use crate::client::Job;
use crate::context::ForAct;
use crate::perform::Progress;
use crate::{Act, AskId, Client, Completion, Effect, Event, Failure, SessionId};

/// The local commands, each with its arguments and what it does.
pub const LOCAL_COMMANDS: [(&str, &str, &str); 9] = [
    ("/sessions", "[ID]", "List earlier sessions, or switch to one"),
    ("/mode", "ID", "Set the agent's mode"),
    ("/model", "[ID]", "Set the model"),
    ("/config", "ID VALUE", "Set one of the agent's options"),
    ("/auth", "ID", "Log in"),
    ("/cancel", "", "Cancel the turn"),
    ("/plan", "", "Show the task list"),
    ("/terminals", "", "List the agent's terminals"),
    ("/pending", "", "Show what waits for you"),
];

const PATHS_OFFERED: usize = 100;

impl Client {
    /// The `input` act. `typed_for` is the question that was on show while the line was typed.
    pub(crate) fn input(
        &mut self,
        act: ForAct,
        session: Option<SessionId>,
        text: String,
        typed_for: Option<AskId>,
    ) -> Result<Progress, Failure> {
        let question =
            typed_for.or_else(|| self.waiting_question(session.as_ref()).map(|(id, _)| id));
        if let Some(id) = question.filter(|_| text.trim() != "/cancel") {
            return self.answer_typed(id, &text).map(|()| Progress::Done);
        }
        let first =
            text.split_whitespace().next().ok_or_else(|| Failure::new("The line is blank"))?;
        let local = LOCAL_COMMANDS.iter().find(|(name, ..)| *name == first);
        // `/plan` only shows something, so an agent's command of that name comes first.
        let agents_own = |name: &str| {
            name == "/plan" && self.agent_commands(session.as_ref()).iter().any(|it| it == name)
        };
        let Some((name, usage, _)) = local.filter(|(name, ..)| !agents_own(name)) else {
            return self.dispatch(act, Act::Prompt { session, text: Some(text), blocks: None });
        };
        let words = shlex::split(&text).ok_or_else(|| Failure::new("A quote is left open"))?;
        let stands_for = match (*name, words.get(1..).unwrap_or_default()) {
            ("/sessions", []) => Act::List,
            ("/sessions", [id]) => Act::Select { session: id.as_str().into() },
            ("/mode", [mode]) => Act::SetMode { session, mode: mode.clone() },
            ("/model", [model]) => Act::SetModel { session, model: model.clone() },
            ("/config", [id, value]) => {
                Act::SetConfig { session, id: id.clone(), value: value.as_str().into() }
            }
            ("/cancel", []) => Act::Cancel { session },
            ("/auth", [method]) => {
                self.login_command(method)?;
                let retry = self.needs_login.take();
                self.log_in(method, Login::new(act, retry));
                return Ok(Progress::Later);
            }
            ("/model" | "/plan" | "/terminals" | "/pending", []) => {
                return self.show_again(name, session.as_ref()).map(|()| Progress::Done);
            }
            _ => return Err(Failure::new(format!("Usage: {name} {usage}").trim_end())),
        };
        self.dispatch(act, stands_for)
    }

    /// Repeats the events that tell how things stand.
    fn show_again(&mut self, command: &str, session: Option<&SessionId>) -> Result<(), Failure> {
        match command {
            "/terminals" => {
                let ids: Vec<_> = self.terminals.keys().cloned().collect();
                ids.iter().for_each(|id| self.show_terminal(id, String::new()));
            }
            "/pending" => {
                let ids: Vec<_> =
                    self.asks.iter().filter(|(_, it)| it.shown).map(|(id, _)| *id).collect();
                ids.into_iter().for_each(|id| self.show_ask(id));
            }
            _ => {
                let open = self.session(session)?;
                let session = open.id.clone();
                let entries = open.todos.iter().map(|(_, entry)| entry.clone()).collect();
                self.cx.emit(match command {
                    "/plan" => Event::Plan { session, entries },
                    _ => Event::State { session, state: Box::new(open.config.view()) },
                });
            }
        }
        Ok(())
    }

    fn agent_commands(&self, session: Option<&SessionId>) -> Vec<String> {
        let commands = self.session(session).into_iter().flat_map(|it| &it.config.state.commands);
        commands.map(|command| format!("/{}", command.name.trim_start_matches('/'))).collect()
    }

    fn is_usable(&self, command: &str, session: Option<&SessionId>) -> bool {
        let state = self.session(session).ok().map(|session| session.config.view());
        match command {
            "/sessions" => self.agent.can("sessionCapabilities.list"),
            "/auth" => !self.auth_methods().is_empty(),
            "/mode" => state.is_some_and(|state| !state.modes.is_empty()),
            "/config" => state.is_some_and(|state| !state.config.is_empty()),
            "/model" | "/plan" => state.is_some(),
            _ => true,
        }
    }

    /// The `complete` act. Each item replaces the line's last word, or during a question the line.
    pub(crate) fn complete(&mut self, session: Option<&SessionId>, text: &str) -> Progress {
        let word = text.rsplit(char::is_whitespace).next().unwrap_or_default();
        let (prefix, candidates): (_, Vec<String>) = if let Some((_, form)) =
            self.waiting_question(session)
        {
            let labels = form.next().into_iter().flat_map(|field| &field.question.options);
            (text, labels.map(|choice| choice.label.clone()).chain(["/cancel".into()]).collect())
        } else if word.starts_with('/') {
            let local = LOCAL_COMMANDS
                .iter()
                .map(|(name, ..)| *name)
                .filter(|it| self.is_usable(it, session));
            (word, local.map(Into::into).chain(self.agent_commands(session)).collect())
        } else if let Some(lead) =
            ["@", "./", "../"].into_iter().find(|lead| word.starts_with(lead))
        {
            let lead = if lead == "../" { "" } else { lead };
            let (cwd, prefix) = (self.cx.settings.cwd.clone(), word[lead.len()..].to_owned());
            let job = Job::Complete { prefix: lead.into() };
            self.cx.ask_host(job, |id| Effect::ListPaths { id, cwd, prefix, limit: PATHS_OFFERED });
            return Progress::Later;
        } else {
            (word, Vec::new())
        };
        let mut items = Vec::new();
        for candidate in candidates {
            if candidate.starts_with(prefix) && !items.contains(&candidate) {
                items.push(candidate);
            }
        }
        self.cx.emit(Event::Completions { items });
        Progress::Done
    }

    pub(crate) fn paths_listed(&mut self, lead: &str, completion: Completion) {
        let Completion::Paths(paths) = completion else {
            return self.cx.done(Some("complete"), Err(Failure::new(completion.reason())));
        };
        let items = paths.iter().take(PATHS_OFFERED).map(|path| format!("{lead}{path}")).collect();
        self.cx.emit(Event::Completions { items });
        self.cx.done(Some("complete"), Ok(()));
    }
}
