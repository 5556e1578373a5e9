//! Hands each act to the module that does it, and sees that it gets exactly one `done`.

use serde_json::{Value, json};

use crate::auth::Login;
use crate::context::ForAct;
use crate::open::Opening;
use crate::process::{Connection, Restart};
use crate::prompt::Prompt;
use crate::rpc::Pending;
use crate::{Act, Client, Failure, Opened};

/// Whether an act is over.
pub(crate) enum Progress {
    Done,
    /// Whoever takes the answer emits `done`.
    Later,
}

impl Client {
    pub(crate) fn perform(&mut self, act: Act) {
        let name = Some(act.name());
        match self.dispatch(name, act) {
            Ok(Progress::Later) => {}
            Ok(Progress::Done) => {
                self.start_turns();
                self.cx.done(name, Ok(()));
            }
            Err(failure) => self.cx.done(name, Err(failure)),
        }
    }

    /// `name` is `input` when a typed line stands for the act.
    pub(crate) fn dispatch(&mut self, name: ForAct, act: Act) -> Result<Progress, Failure> {
        let local = matches!(act, Act::Start(_) | Act::Buffer { .. } | Act::Cancel { .. });
        if let (Connection::Down(failure), false) = (&self.connection, local) {
            return Err(failure.clone());
        }
        let done = |()| Progress::Done;
        match act {
            Act::Start(settings) => {
                if !self.stuck && self.is_connected() {
                    return Err(Failure::new("The agent is already running"));
                }
                self.restart(Restart::Start(settings));
            }
            Act::NewSession => self.open(Opening::new(name)),
            Act::Load { session } => self.open_earlier(name, Opened::Loaded, session),
            Act::Resume { session } => self.open_earlier(name, Opened::Resumed, session),
            Act::Select { session } => self.select(name, session)?,
            Act::List => self.list(name)?,
            Act::Close { session } => {
                let session = self.session(session.as_ref())?.id.clone();
                self.close(name, session)?;
            }
            Act::Delete { session } => self.delete(name, session)?,
            Act::Authenticate { method } => self.log_in(&method, Login::new(name, None)),
            Act::Logout => {
                self.agent.require("auth.logout")?;
                self.request("logout", json!({}), Pending::Logout);
            }
            Act::SetMode { session, mode } => self.set_mode(name, session.as_ref(), &mode)?,
            Act::SetModel { session, model } => self.set_model(name, session.as_ref(), &model)?,
            Act::SetConfig { session, id, value } => {
                self.set_config(name, session.as_ref(), &id, value)?;
            }
            Act::Request { method, params } => {
                let pending = Pending::Other { fork: method == "session/fork" };
                self.request(&method, structured(params)?, pending);
            }
            Act::Notify { method, params } => {
                self.notify(&method, structured(params)?);
                return Ok(Progress::Done);
            }
            Act::Prompt { session, text, blocks } => {
                let prompt = Prompt::new(text, blocks, &self.agent)?;
                return self.queue_prompt(session.as_ref(), prompt).map(done);
            }
            Act::Input { session, text } => return self.input(name, session, text, None),
            Act::Choose { id, option, reason } => return self.choose(id, option, reason).map(done),
            Act::Answer { id, answer: Value::String(text), typed: true } => {
                let session = self.asks.get(&id).and_then(|ask| ask.session.clone());
                return self.input(name, session, text, Some(id));
            }
            Act::Answer { id, answer, .. } => return self.answer(id, &answer).map(done),
            Act::Decline { id } => return self.decline(id).map(done),
            Act::Cancel { session } => return self.cancel(session.as_ref()).map(done),
            Act::Buffer { path, text } => return self.set_buffer(&path, text).map(done),
            Act::Relay { session, text } => return self.relay(session.as_ref(), &text).map(done),
            Act::Complete { session, text } => return Ok(self.complete(session.as_ref(), &text)),
        }
        Ok(Progress::Later)
    }
}

/// JSON-RPC allows no other params.
fn structured(params: Value) -> Result<Value, Failure> {
    match params {
        Value::Null => Ok(json!({})),
        Value::Object(_) | Value::Array(_) => Ok(params),
        _ => Err(Failure::new("`params` must be an object or a list")),
    }
}
