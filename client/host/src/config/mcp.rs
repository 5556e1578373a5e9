//! An MCP server as people write it, which is a little easier than ACP's form.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::values::expand_home;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `name`, and `command` or `url`")]
pub struct Server {
    name: String,
    r#type: Option<Transport>,
    command: Option<String>,
    #[serde(default)]
    args: Vec<String>,
    env: Option<Pairs>,
    url: Option<String>,
    headers: Option<Pairs>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Transport {
    Stdio,
    Http,
    Sse,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a table of strings, or a list of { name, value }")]
enum Pairs {
    Table(BTreeMap<String, String>),
    List(Vec<Pair>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pair {
    name: String,
    value: String,
}

fn list(pairs: &Option<Pairs>) -> Vec<Value> {
    let entry = |(name, value): (&String, &String)| json!({"name": name, "value": value});
    match pairs {
        None => Vec::new(),
        Some(Pairs::Table(table)) => table.iter().map(entry).collect(),
        Some(Pairs::List(list)) => list.iter().map(|it| entry((&it.name, &it.value))).collect(),
    }
}

impl Server {
    /// ACP's `McpServer`, whose command has to be an absolute path (MCP-2).
    pub fn to_acp(&self, workspace: &Path) -> Result<Value, String> {
        let Self { name, args, env, headers, .. } = self;
        match (&self.command, &self.url, self.r#type) {
            (Some(command), None, None | Some(Transport::Stdio)) if headers.is_none() => {
                let found =
                    which::which_in(expand_home(command), std::env::var_os("PATH"), workspace);
                let command = found
                    .map_err(|_| format!("the MCP server `{name}` has no program `{command}`"))?;
                let command = command.to_string_lossy();
                Ok(json!({"name": name, "command": command, "args": args, "env": list(env)}))
            }
            (None, Some(url), kind @ (None | Some(Transport::Http | Transport::Sse)))
                if args.is_empty() && env.is_none() =>
            {
                let kind = if kind == Some(Transport::Sse) { "sse" } else { "http" };
                Ok(json!({"type": kind, "name": name, "url": url, "headers": list(headers)}))
            }
            _ => Err(format!(
                "the MCP server `{name}` needs either `command` (with `args` and `env`) or `url` \
                 (with `headers`, and the type http or sse)"
            )),
        }
    }
}
