//! `initialize`: what the client offers, and what it learns of the agent (INIT, CHAT-1).

use serde_json::{Map, Value, json};

use crate::auth::Login;
use crate::json::Lenient;
use crate::process::Connection;
use crate::rpc::Pending;
use crate::{AgentInfo, Client, Event, Failure, Settings, provider};

const PROTOCOL_VERSION: u64 = 1;

/// The `clientCapabilities` that are advertised. Nothing else is served.
pub(crate) struct Capabilities(Value);

impl Capabilities {
    pub fn new(settings: &Settings) -> Self {
        let mut all = json!({
            "fs": {"readTextFile": true, "writeTextFile": true},
            "terminal": true,
            "auth": {"terminal": true},
            "elicitation": {"form": {}, "url": {}},
            "session": {"configOptions": {"boolean": {}}},
        });
        Self(match &settings.capabilities {
            Some(wanted) => common(&all, wanted).unwrap_or_else(|| json!({})),
            None => {
                let switches = provider::switches(settings.provider);
                all["_meta"] = switches.map(|name| (name, true)).collect();
                all
            }
        })
    }

    pub fn read(&self) -> bool {
        self.0["fs"]["readTextFile"] == true
    }

    pub fn write(&self) -> bool {
        self.0["fs"]["writeTextFile"] == true
    }

    pub fn terminal(&self) -> bool {
        self.0["terminal"] == true
    }

    pub fn terminal_login(&self) -> bool {
        self.0["auth"]["terminal"] == true || self.switch("terminal-auth")
    }

    pub fn elicitation(&self) -> bool {
        self.0["elicitation"].is_object()
    }

    pub fn elicitation_mode(&self, mode: &str) -> bool {
        matches!(mode, "form" | "url") && self.0["elicitation"][mode].is_object()
    }

    pub fn boolean_config(&self) -> bool {
        self.0["session"]["configOptions"]["boolean"].is_object()
    }

    /// Whether a provider's extension is turned on in `_meta`.
    pub fn switch(&self, name: &str) -> bool {
        self.0["_meta"][name] == true
    }
}

/// The part of `wanted` that the client has. `_meta` is the user's own business.
fn common(ours: &Value, wanted: &Value) -> Option<Value> {
    match (ours, wanted) {
        (Value::Bool(_), Value::Bool(_)) => Some(wanted.clone()),
        (Value::Object(_), Value::Object(fields)) => {
            let field = |(name, value): (&String, &Value)| {
                let own = name == "_meta" && value.is_object();
                Some((name.clone(), if own { value.clone() } else { common(&ours[name], value)? }))
            };
            Some(fields.iter().filter_map(field).collect::<Map<_, _>>().into())
        }
        _ => None,
    }
}

/// The agent's answer to `initialize`. What it does not say, it cannot do (INIT-9).
#[derive(Default)]
pub(crate) struct Agent(Value);

impl Agent {
    /// Whether it has a capability, named by its path with dots.
    pub fn can(&self, capability: &str) -> bool {
        capability.split('.').fold(&self.0["agentCapabilities"], |at, key| &at[key]).is_offered()
    }

    pub fn require(&self, capability: &str) -> Result<(), Failure> {
        let missing = || Failure::new(format!("The agent does not advertise `{capability}`"));
        self.can(capability).then_some(()).ok_or_else(missing)
    }

    pub fn info(&self) -> AgentInfo {
        let info = &self.0["agentInfo"];
        AgentInfo { name: info["name"].string(), version: info["version"].string() }
    }

    pub fn auth_methods(&self) -> &[Value] {
        self.0["authMethods"].items()
    }
}

impl Client {
    pub(crate) fn initialize(&mut self, after: Option<Login>) {
        let by = self.cx.after(self.cx.settings.timers.handshake);
        self.connection = Connection::Handshake { by };
        let params = json!({
            "protocolVersion": PROTOCOL_VERSION,
            "clientCapabilities": self.capabilities.0,
            "clientInfo": {"name": "understudy", "version": env!("CARGO_PKG_VERSION")},
        });
        self.request("initialize", params, Pending::Initialize(after));
    }

    pub(crate) fn initialized(&mut self, after: Option<Login>, result: Result<Value, Failure>) {
        let outcome = result.and_then(|answer| self.connect(answer));
        if let Err(failure) = &outcome {
            self.give_up(failure.clone());
        }
        match after {
            Some(login) => self.logged_in(login, outcome),
            None => self.cx.done(Some("start"), outcome),
        }
    }

    fn connect(&mut self, answer: Value) -> Result<(), Failure> {
        let version = &answer["protocolVersion"];
        if version.count() != Some(PROTOCOL_VERSION) {
            return Err(Failure::new(format!(
                "The agent speaks protocol version {version}, and this client only {PROTOCOL_VERSION}"
            )));
        }
        self.cx.provider = provider::recognise(self.cx.settings.provider, &answer);
        self.cx.habits = self.cx.provider.habits();
        self.agent = Agent(answer);
        self.connection = Connection::Ready;
        self.cx.emit(Event::Connected {
            agent: self.agent.info(),
            provider: self.cx.habits.id,
            auth_methods: self.auth_methods(),
        });
        if self.cx.habits.writes_unasked && (self.cx.is_fenced() || self.cx.settings.read_only) {
            self.cx.warned_unfenced = true;
            let message = "This agent reaches files by itself and without asking, so the fence \
                           and read-only mode do not hold for it";
            self.cx.warn(None, message);
        }
        Ok(())
    }
}
