//! The MCP servers that a session is opened with (MCP-1 to 4, CHAT-8).

use serde_json::{Value, json};

use crate::Client;
use crate::json::Lenient;

impl Client {
    /// The servers that the agent can take. Each other one costs a warning.
    pub(crate) fn mcp_servers(&mut self) -> Vec<Value> {
        let mut servers = self.cx.settings.mcp_servers.clone();
        if let Some(own) = &self.cx.settings.own_mcp_server {
            servers.retain(|server| server["name"] != own.name);
            let header = json!({"name": "Authorization", "value": format!("Bearer {}", own.token)});
            servers.push(
                json!({"type": "http", "name": own.name, "url": own.url, "headers": [header]}),
            );
        }
        servers.retain_mut(|server| {
            let Err(reason) = self.complete_server(server) else { return true };
            let name = server["name"].text();
            self.cx.warn(None, format!("The MCP server `{name}` is left out: {reason}"));
            false
        });
        servers
    }

    /// Checks a server, and adds the empty lists that the schema requires.
    fn complete_server(&self, server: &mut Value) -> Result<(), String> {
        if !server["name"].is_string() {
            return Err("it has no name".into());
        }
        let lists: &[&str] = match server["type"].as_str().unwrap_or("stdio") {
            "stdio" => {
                let fence = self.cx.fence.as_ref();
                if fence.is_none_or(|fence| fence.normalize(server["command"].text()).is_err()) {
                    return Err("its `command` is not an absolute path".into());
                }
                // A stdio server is the one kind that has no `type` on the wire.
                server.as_object_mut().map(|fields| fields.shift_remove("type"));
                &["args", "env"]
            }
            _ if !server["url"].is_string() => return Err("it has no `url`".into()),
            "http" if self.cx.habits.takes_http_mcp => &["headers"],
            kind @ ("http" | "sse") if self.agent.can(&format!("mcpCapabilities.{kind}")) => {
                &["headers"]
            }
            kind => return Err(format!("the agent takes no {kind} servers")),
        };
        for &list in lists {
            match &mut server[list] {
                Value::Array(_) => {}
                missing @ Value::Null => *missing = json!([]),
                _ => return Err(format!("its `{list}` is not a list")),
            }
        }
        Ok(())
    }
}
