//! `terminal/*` requests. The host runs the commands; their ids, output and waits are here (TERM, SHELL).

use serde_json::{Value, json};

use crate::client::Job;
use crate::json::Lenient;
use crate::rpc::{CANCELLED, error, invalid, required};
use crate::terminal_output::TerminalOutput;
use crate::{Client, Command, Completion, Effect, Event, Exit, Failure, SessionId, TerminalId};

pub(crate) struct Terminal {
    session: SessionId,
    command: String,
    output: TerminalOutput,
    exit: Option<Exit>,
    /// The open `terminal/wait_for_exit` requests.
    waits: Vec<Value>,
    /// The agent cannot use it any more. It is kept until its exit has been shown.
    released: bool,
}

fn exit_status(exit: &Exit) -> Value {
    json!({"exitCode": exit.code.map(i32::cast_unsigned), "signal": exit.signal})
}

impl Client {
    pub(crate) fn create_terminal(
        &mut self,
        request: &Value,
        params: &Value,
    ) -> Result<(), Failure> {
        let session = self.requester(params)?;
        let (program, args) = (required(params, "command")?.to_owned(), params["args"].strings());
        let env: Vec<_> = (params["env"].items().iter())
            .filter_map(|variable| Some((variable["name"].string()?, variable["value"].string()?)))
            .collect();
        // Running it with some of its arguments could do anything.
        let whole =
            |list: &Value, read| list.is_null() || list.as_array().map(Vec::len) == Some(read);
        if program.is_empty()
            || !whole(&params["args"], args.len())
            || !whole(&params["env"], env.len())
        {
            return Err(invalid("`command`, `args` or `env` is malformed"));
        }
        if self.cx.settings.read_only {
            self.refuse(&session, request, "run a command", invalid("the session is read-only"));
            return Ok(());
        }
        let cwd = self.cx.absolute(params["cwd"].as_str().unwrap_or(&self.cx.settings.cwd));
        self.terminals_made += 1;
        let terminal = TerminalId::from(format!("terminal-{}", self.terminals_made).as_str());
        let record = Terminal {
            session,
            command: [std::slice::from_ref(&program), &args].concat().join(" "),
            output: TerminalOutput::new(params["outputByteLimit"].count()),
            exit: None,
            waits: Vec::new(),
            released: false,
        };
        self.terminals.insert(terminal.clone(), record);
        let job = Job::Terminal { request: request.clone(), terminal: terminal.clone() };
        let env_remove = self.cx.settings.env_remove.clone();
        let command = Command { program, args, cwd, env, env_remove };
        self.cx.ask_host(job, |id| Effect::StartTerminal { id, terminal, command });
        Ok(())
    }

    pub(crate) fn terminal_started(
        &mut self,
        request: &Value,
        id: &TerminalId,
        completion: Completion,
    ) {
        if completion == Completion::Done {
            self.show_terminal(id, String::new());
            self.respond(request, Ok(json!({"terminalId": id})));
        } else if let Some(terminal) = self.terminals.remove(id) {
            self.refuse(&terminal.session, request, "run a command", completion.failure());
        }
    }

    pub(crate) fn use_terminal(
        &mut self,
        request: &Value,
        method: &str,
        params: &Value,
    ) -> Result<(), Failure> {
        let (session, id) =
            (self.requester(params)?, TerminalId::from(required(params, "terminalId")?));
        let terminal =
            self.terminals.get_mut(&id).filter(|it| it.session == session && !it.released);
        let terminal = terminal.ok_or_else(|| invalid(format!("There is no terminal `{id}`")))?;
        let result = match (method, &terminal.exit) {
            ("terminal/output", exit) => {
                let output = &terminal.output;
                let mut result = json!({"output": output.text(), "truncated": output.truncated()});
                exit.iter().for_each(|exit| result["exitStatus"] = exit_status(exit));
                result
            }
            ("terminal/wait_for_exit", Some(exit)) => exit_status(exit),
            ("terminal/wait_for_exit", None) => {
                terminal.waits.push(request.clone());
                return Ok(());
            }
            // Even after the exit, since the command's children may live on.
            ("terminal/kill", _) => {
                self.cx.effects.push_back(Effect::KillTerminal { terminal: id });
                json!({})
            }
            _ => {
                self.release_terminal(id);
                json!({})
            }
        };
        self.respond(request, Ok(result));
        Ok(())
    }

    /// A wait that is still open gets the exit that releasing brings about.
    fn release_terminal(&mut self, id: TerminalId) {
        match self.terminals.get_mut(&id) {
            Some(terminal) if terminal.exit.is_none() => terminal.released = true,
            _ => drop(self.terminals.remove(&id)),
        }
        self.cx.effects.push_back(Effect::ReleaseTerminal { terminal: id });
    }

    /// Releases the terminals of one session, or of all.
    pub(crate) fn release_terminals(&mut self, session: Option<&SessionId>) {
        let held = |terminal: &Terminal| {
            !terminal.released && session.is_none_or(|it| *it == terminal.session)
        };
        let ids =
            self.terminals.iter().filter(|(_, terminal)| held(terminal)).map(|(id, _)| id.clone());
        ids.collect::<Vec<_>>().into_iter().for_each(|id| self.release_terminal(id));
    }

    pub(crate) fn terminal_wrote(&mut self, id: &TerminalId, bytes: &[u8]) {
        let text = self.terminals.get_mut(id).map(|terminal| terminal.output.push(bytes));
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            self.show_terminal(id, text);
        }
    }

    pub(crate) fn terminal_exited(&mut self, id: &TerminalId, exit: Exit) {
        let Some(terminal) = self.terminals.get_mut(id).filter(|it| it.exit.is_none()) else {
            return;
        };
        let (status, text) = (exit_status(&exit), terminal.output.finish());
        let (waits, released) = (std::mem::take(&mut terminal.waits), terminal.released);
        terminal.exit = Some(exit);
        self.show_terminal(id, text);
        waits.iter().for_each(|request| self.respond(request, Ok(status.clone())));
        if released {
            self.terminals.remove(id);
        }
    }

    /// Acts on `$/cancel_request`, if it names a wait (CANCEL-7).
    pub(crate) fn withdraw_wait(&mut self, request: &Value) {
        let mut terminals = self.terminals.values_mut();
        if let Some(terminal) = terminals.find(|terminal| terminal.waits.contains(request)) {
            terminal.waits.retain(|wait| wait != request);
            self.respond(request, Err(error(CANCELLED, "Request cancelled")));
        }
    }

    pub(crate) fn show_terminal(&mut self, id: &TerminalId, text: String) {
        let Some(terminal) = self.terminals.get(id) else { return };
        self.cx.emit(Event::Terminal {
            session: terminal.session.clone(),
            id: id.clone(),
            command: terminal.command.clone(),
            output: Some(text).filter(|text| !text.is_empty()),
            exit: terminal.exit.clone(),
        });
    }
}
