//! Logging in (AUTH, CHAT-10).

use std::mem;

use serde_json::{Value, json};

use crate::client::Job;
use crate::context::ForAct;
use crate::json::Lenient;
use crate::open::Opening;
use crate::process::Restart;
use crate::prompt::Prompt;
use crate::rpc::Pending;
use crate::{AuthMethod, Client, Command, Completion, Effect, Event, Failure};

/// A login in progress.
#[derive(Default)]
pub(crate) struct Login {
    pub act: ForAct,
    /// What to try again afterwards.
    pub retry: Option<Opening>,
    /// Prompts carried over the restart that follows a terminal login.
    carried: Vec<Prompt>,
}

impl Login {
    pub fn new(act: ForAct, retry: Option<Opening>) -> Self {
        Self { act, retry, ..Self::default() }
    }
}

/// Qwen Code 0.24 says `terminal` under `_meta`, yet takes the method in `authenticate` (QWEN-27).
fn is_terminal(method: &Value) -> bool {
    method["type"] == "terminal" || method["_meta"]["terminal-auth"]["command"].is_string()
}

impl Client {
    pub(crate) fn auth_methods(&self) -> Vec<AuthMethod> {
        let method = |method: &Value| {
            let id = method["id"].string()?;
            let name = method["name"].string().unwrap_or_else(|| id.clone());
            Some(AuthMethod { id, name, terminal: is_terminal(method) })
        };
        self.agent.auth_methods().iter().filter_map(method).collect()
    }

    pub(crate) fn ask_for_login(&mut self, message: String) {
        self.cx.emit(Event::AuthRequired { message, auth_methods: self.auth_methods() });
    }

    /// The command to run for a method, or `None` if the agent handles it.
    pub(crate) fn login_command(&self, id: &str) -> Result<Option<Command>, Failure> {
        let method = self.agent.auth_methods().iter().find(|method| method["id"] == id);
        let method =
            method.ok_or_else(|| Failure::new(format!("The agent has no login `{id}`")))?;
        if !is_terminal(method) {
            return Ok(None);
        }
        if !self.capabilities.terminal_login() {
            return Err(Failure::new("Logins on the terminal are turned off"));
        }
        let mut command = self.cx.command();
        // Vibe 3.0 gives arguments that fit only the interpreter that it names here (VIBE-5).
        let own = &method["_meta"]["terminal-auth"];
        match own["command"].string() {
            Some(program) => (command.program, command.args) = (program, own["args"].strings()),
            None => command.args.extend(method["args"].strings()),
        }
        let env = [&method["env"], &own["env"]].into_iter().filter_map(Value::as_object).flatten();
        command.env.extend(env.filter_map(|(name, value)| Some((name.clone(), value.string()?))));
        Ok(Some(command))
    }

    pub(crate) fn log_in(&mut self, method: &str, login: Login) {
        match self.login_command(method) {
            Ok(Some(command)) => {
                self.cx.ask_host(Job::Login(login), |id| Effect::Login { id, command });
            }
            Ok(None) => {
                let params = json!({"methodId": method});
                self.request("authenticate", params, Pending::Authenticate(login));
            }
            Err(failure) => self.logged_in(login, Err(failure)),
        }
    }

    pub(crate) fn login_ended(&mut self, mut login: Login, completion: Completion) {
        let reason = match completion {
            Completion::Exited(exit) if exit.code == Some(0) && self.restart.is_none() => {
                login.carried = mem::take(&mut self.unplaced);
                return self.restart(Restart::AfterLogin(login));
            }
            Completion::Exited(exit) => format!("it ended with {exit}"),
            other => other.reason(),
        };
        self.logged_in(login, Err(Failure::new(format!("The login failed: {reason}"))));
    }

    pub(crate) fn logged_in(&mut self, login: Login, outcome: Result<(), Failure>) {
        self.unplaced.splice(..0, login.carried);
        self.cx.done(login.act, outcome.clone());
        match (outcome, login.retry) {
            (Ok(()), Some(opening)) => self.open(opening),
            (Ok(()), None) => {
                self.needs_login = None;
                self.open_for_prompts();
            }
            (Err(_), Some(opening)) if login.act.is_some() => self.needs_login = Some(opening),
            (Err(failure), Some(opening)) => self.await_login(opening, failure),
            (Err(_), None) => {}
        }
    }
}
