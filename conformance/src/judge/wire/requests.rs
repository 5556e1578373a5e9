//! The client's requests and notifications.

use serde_json::Value;
use understudy_scenarios::step::{CANCEL, INITIALIZE, PROMPT, opens_session};

use super::{Checker, Connection, Open, is_declared, items};
use crate::judge::schema;

/// Each optional method, the capability under `agentCapabilities` that it needs, and the rule that says so.
pub const GATES: [(&str, &str, &str); 8] = [
    ("logout", "/auth/logout", "AUTH-5"),
    ("auth/status", "/auth/status", "AUTH-8"),
    ("session/load", "/loadSession", "SESS-4"),
    ("session/resume", "/sessionCapabilities/resume", "SESS-6"),
    ("session/close", "/sessionCapabilities/close", "SESS-7"),
    ("session/list", "/sessionCapabilities/list", "SESS-8"),
    ("session/delete", "/sessionCapabilities/delete", "SESS-9"),
    ("session/set_title", "/sessionCapabilities/title", "SESS-18"),
];

const CONTENT_GATES: [(&str, &str, &str); 3] = [
    ("image", "/promptCapabilities/image", "CONTENT-1"),
    ("audio", "/promptCapabilities/audio", "CONTENT-2"),
    ("resource", "/promptCapabilities/embeddedContext", "CONTENT-3"),
];

/// `session/set_model` has left the schema, though agents serve it.
pub fn is_made_up(method: &str) -> bool {
    !method.starts_with(['_', '$'])
        && method != "session/set_model"
        && schema::params_of(method).is_none()
}

impl Checker {
    pub(super) fn client_call(&mut self, message: &Value) {
        let Some(method) = message["method"].as_str() else {
            return self.report("WIRE-3", "a `method` is not a string");
        };
        let params = &message["params"];
        if method == INITIALIZE {
            self.connection = Connection { client: params.clone(), ..Connection::default() };
        }
        self.check_id(method, message.get("id"));
        self.check_params(method, params);
        if method == INITIALIZE {
            if !params["clientInfo"].is_object() {
                self.report("INIT-6", "`initialize` has no `clientInfo`");
            }
        } else if !self.connection.is_partial && self.check_handshake(method) {
            self.check_gates(method, params);
            self.check_session(method, params);
        }
        if opens_session(method) || method == "session/list" {
            self.check_paths(params);
        }
        let connection = &mut self.connection;
        if method == CANCEL {
            let all = connection.open.values_mut().chain(connection.asked.values_mut().flatten());
            all.filter(|open| open.params["sessionId"] == params["sessionId"])
                .for_each(|open| open.is_cancelled = true);
        } else if let Some(id) = message.get("id") {
            let open = Open {
                method: method.to_owned(),
                params: params.clone(),
                is_cancelled: false,
                at: self.at,
                ms: self.ms,
            };
            connection.open.insert(id.to_string(), open);
        }
    }

    fn check_id(&mut self, method: &str, id: Option<&Value>) {
        match (id, schema::params_of(method).map(|shape| shape.is_notification)) {
            (Some(_), Some(true)) => {
                self.report("RPC-6", format!("`{method}` is a notification, and has an id"))
            }
            (None, Some(false)) => {
                self.report("RPC-6", format!("`{method}` is a request, and has no id"))
            }
            (Some(id), _) if self.connection.open.contains_key(&id.to_string()) => {
                self.report("RPC-9", format!("`{method}` has the id {id}, which is still pending"));
            }
            (Some(id), _) if id.is_null() || id.is_f64() => {
                self.report("RPC-7", format!("`{method}` has the id {id}"))
            }
            _ => {}
        }
    }

    fn check_params(&mut self, method: &str, params: &Value) {
        let Some(shape) = schema::params_of(method) else { return };
        let params = if params.is_null() { &Value::Object(Default::default()) } else { params };
        if let Some(violation) = shape.violation(params) {
            let server = violation
                .strip_prefix("at /mcpServers/")
                .and_then(|rest| rest.split([',', '/']).next()?.parse().ok());
            let rule = match (method, server.map(|at: usize| &params["mcpServers"][at])) {
                (_, Some(server)) if server["type"] == "http" || server["type"] == "sse" => "MCP-4",
                (_, Some(_)) => "MCP-3",
                (INITIALIZE, _) if !params["protocolVersion"].is_u64() => "INIT-2",
                (PROMPT, _) if violation.starts_with("at /prompt") => "CONTENT-4",
                ("session/set_config_option", _) if params["value"].is_boolean() => "CONF-3",
                _ if opens_session(method)
                    && (params["cwd"].is_null() || params["mcpServers"].is_null()) =>
                {
                    "SESS-1"
                }
                _ => "RPC-8",
            };
            self.report(
                rule,
                format!("the params of `{method}` do not fit the schema: {violation}"),
            );
        } else if !self.seeks_wrong_requests
            && let Some(key) = shape.foreign_key(params)
        {
            self.report(
                "EXT-1",
                format!("the params of `{method}` have the key {key}, which is not ACP's"),
            );
        }
    }

    /// Returns whether the handshake allows session calls at all.
    fn check_handshake(&mut self, method: &str) -> bool {
        let (offered, agreed) =
            (&self.connection.client["protocolVersion"], &self.connection.agent["protocolVersion"]);
        if !method.starts_with("session/") {
            return !self.connection.agent.is_null();
        } else if self.connection.agent.is_null() {
            self.report("INIT-1", format!("`{method}` came before `initialize` had succeeded"));
        } else if agreed
            .as_u64()
            .zip(offered.as_u64())
            .is_some_and(|(agreed, offered)| agreed > offered)
        {
            self.report("INIT-4", format!("`{method}` came after the agent answered version {agreed} to an offer of {offered}"));
        } else {
            return true;
        }
        false
    }

    fn check_gates(&mut self, method: &str, params: &Value) {
        let mut needs: Vec<(String, &str, &str)> = Vec::new();
        needs.extend(
            GATES
                .iter()
                .filter(|gate| gate.0 == method)
                .map(|gate| (format!("`{method}`"), gate.1, gate.2)),
        );
        for block in items(&params["prompt"]).filter(|_| method == PROMPT) {
            let gates = CONTENT_GATES.iter().filter(|gate| block["type"] == gate.0);
            needs.extend(
                gates.map(|gate| (format!("a block of type `{}`", gate.0), gate.1, gate.2)),
            );
        }
        if opens_session(method) {
            for (kind, capability, rule) in [
                ("http", "/mcpCapabilities/http", "MCP-1"),
                ("sse", "/mcpCapabilities/sse", "MCP-2"),
            ] {
                if items(&params["mcpServers"]).any(|server| server["type"] == kind) {
                    needs.push((format!("an MCP server over {kind}"), capability, rule));
                }
            }
            // An empty list does no more than a missing one.
            if items(&params["additionalDirectories"]).next().is_some() {
                needs.push((
                    "`additionalDirectories`".into(),
                    "/sessionCapabilities/additionalDirectories",
                    "SESS-10",
                ));
            }
            if !params["systemPrompt"].is_null() {
                needs.push((
                    "`systemPrompt`".into(),
                    "/sessionCapabilities/systemPrompt",
                    "SESS-20",
                ));
            }
        }
        for (what, capability, rule) in needs {
            if !self.connection.agent["agentCapabilities"]
                .pointer(capability)
                .is_some_and(is_declared)
            {
                let capability = capability[1..].replace('/', ".");
                self.report(
                    rule,
                    format!("{what} was sent, and the agent does not advertise `{capability}`"),
                );
            }
        }
        if method == "authenticate" {
            let id = &params["methodId"];
            let listed =
                items(&self.connection.agent["authMethods"]).find(|method| method["id"] == *id);
            match listed.map(|method| method["type"] == "terminal") {
                None => {
                    self.report("AUTH-1", format!("the agent does not list the auth method {id}"))
                }
                Some(true) => self.report(
                    "AUTH-2",
                    format!("the terminal method {id} was passed to `authenticate`"),
                ),
                Some(false) => {}
            }
        }
        if let Some(cursor) = params["cursor"]
            .as_str()
            .filter(|c| method == "session/list" && !self.connection.cursors.contains(*c))
        {
            self.report("SESS-14", format!("the agent never gave the cursor {cursor:?}"));
        }
    }

    fn check_session(&mut self, method: &str, params: &Value) {
        if !matches!(
            method,
            PROMPT | "session/set_mode" | "session/set_config_option" | "session/set_model"
        ) {
            return;
        }
        let (connection, id) = (&self.connection, &params["sessionId"]);
        let Some(session) = id.as_str().and_then(|id| connection.sessions.get(id)) else {
            let rule = if method == PROMPT { "PROMPT-1" } else { "SESS-3" };
            return self
                .report(rule, format!("`{method}` names the session {id}, which is not open"));
        };
        // Qwen Code 0.6 lists its modes in the handshake.
        let mut modes = items(&session.modes["availableModes"])
            .chain(items(&connection.agent["modes"]["availableModes"]));
        let option = items(&session.options).find(|option| option["id"] == params["configId"]);
        let breach = match method {
            PROMPT if connection.has_turn(id) => {
                Some(("PROMPT-3", "a prompt came while its session had a turn running".into()))
            }
            "session/set_mode" if !modes.any(|mode| mode["id"] == params["modeId"]) => {
                Some(("MODE-1", format!("the agent does not list the mode {}", params["modeId"])))
            }
            "session/set_config_option" => config_breach(option, params),
            _ => None,
        };
        drop(modes);
        breach.into_iter().for_each(|(rule, message)| self.report(rule, message));
    }

    fn check_paths(&mut self, params: &Value) {
        let roots: Vec<&Value> = items(&params["additionalDirectories"]).collect();
        for path in roots.iter().copied().chain([&params["cwd"]]) {
            if self.is_relative(path) {
                self.report("SESS-2", format!("the path {path} is not absolute"));
            }
        }
        if let Some((_, root)) = roots
            .iter()
            .enumerate()
            .find(|(at, root)| roots[..*at].contains(root) || ***root == params["cwd"])
        {
            self.report("SESS-25", format!("`additionalDirectories` repeats {root}"));
        }
        for command in items(&params["mcpServers"]).map(|server| &server["command"]) {
            if self.is_relative(command) {
                self.report("MCP-3", format!("the MCP command {command} is not an absolute path"));
            }
        }
    }
}

fn config_breach(option: Option<&Value>, params: &Value) -> Option<(&'static str, String)> {
    let (id, value) = (&params["configId"], &params["value"]);
    let Some(option) = option else {
        return Some(("CONF-2", format!("the agent does not list the config option {id}")));
    };
    let mut choices =
        items(&option["options"]).flat_map(|choice| items(&choice["options"]).chain([choice]));
    match option["type"].as_str() {
        Some("select") if !choices.any(|choice| choice["value"] == *value) => {
            Some(("CONF-2", format!("the config option {id} does not list the value {value}")))
        }
        Some("boolean") if !value.is_boolean() => {
            Some(("CONF-3", format!("the boolean option {id} was set to {value}")))
        }
        _ => None,
    }
}
