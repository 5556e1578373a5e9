//! What must not reach the journal: the credentials in the settings (CHAT-8), and sign-in links
//! (AGY-27).

use std::borrow::Cow;

use serde_json::Value;
use understudy_client_core::{Event, Settings};

use super::format::Stream;

pub const REDACTED: &str = "[redacted]";

/// A shorter value would match ordinary text.
const MIN_LENGTH: usize = 8;

/// A name that has one of these in it is that of a credential.
const SECRET_NAMES: [&str; 7] = ["auth", "cookie", "credential", "key", "pass", "secret", "token"];

/// Credentials that an agent might repeat, as they are and as JSON spells them.
#[derive(Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    pub fn add(&mut self, settings: &Settings) {
        let mut values: Vec<String> = Vec::new();
        for mut server in settings.mcp_servers.iter().cloned() {
            hide_in_server(&mut server, &mut |name, value| {
                values.extend(mentions(name, &SECRET_NAMES).then(|| value.into()));
            });
        }
        let env = settings.env.iter().filter(|(name, _)| mentions(name, &SECRET_NAMES));
        values.extend(env.map(|(_, value)| value.clone()));
        values.extend(settings.own_mcp_server.iter().map(|server| server.token.clone()));
        for value in &values {
            let value = value.strip_prefix("Bearer ").unwrap_or(value);
            if value.len() >= MIN_LENGTH {
                let quoted = Value::from(value).to_string();
                self.0.extend([quoted[1..quoted.len() - 1].to_owned(), value.to_owned()]);
            }
        }
        // The longest first, in case one is part of another.
        self.0.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
        self.0.dedup();
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// The length of the longest start of a credential that the text ends with.
    pub fn start_at_end_of(&self, text: &str) -> usize {
        let length = |secret: &str| {
            let lengths = 1..secret.len().min(text.len() + 1);
            lengths.rev().find(|&length| text.as_bytes().ends_with(&secret.as_bytes()[..length]))
        };
        self.spellings().filter_map(length).max().unwrap_or(0)
    }

    pub fn remove<'a>(&self, mut line: Cow<'a, str>, stream: Stream) -> Cow<'a, str> {
        if stream == Stream::Client && line.contains("\"mcpServers\"") {
            line = without_server_values(&line).map_or(line, Cow::Owned);
        }
        for secret in &self.0 {
            if line.contains(secret) {
                line = line.replace(secret, REDACTED).into();
            }
        }
        line
    }
}

/// The request without what could be its MCP servers' credentials, if it has any.
fn without_server_values(line: &str) -> Option<String> {
    let mut message: Value = serde_json::from_str(line).ok()?;
    let mut changed = false;
    for server in message.pointer_mut("/params/mcpServers")?.as_array_mut()? {
        hide_in_server(server, &mut |_, _| changed = true);
    }
    changed.then(|| message.to_string())
}

/// Replaces the values of a server's headers and environment, the user and query of its address,
/// and the values of arguments such as `--token`. `hidden` gets each with its name.
fn hide_in_server(server: &mut Value, hidden: &mut dyn FnMut(&str, &str)) {
    let mut hide = |name: &str, value: &str| {
        hidden(name, value);
        REDACTED
    };
    for (key, field) in server.as_object_mut().into_iter().flatten() {
        match (key.as_str(), field) {
            ("headers" | "env", Value::Array(pairs)) => {
                for pair in pairs {
                    if let (Some(name), Some(value)) =
                        (pair["name"].as_str(), pair["value"].as_str())
                    {
                        pair["value"] = hide(name, value).into();
                    }
                }
            }
            ("url", Value::String(url)) => *url = hide_in_address(url, &mut hide),
            ("args", Value::Array(arguments)) => {
                let mut flag = String::new();
                for argument in arguments {
                    let Value::String(text) = argument else { continue };
                    let is_secret = |name: &str| mentions(name, &SECRET_NAMES);
                    let kept = match text.find(['=', ':']).map(|at| text.split_at(at + 1)) {
                        _ if text.contains("://") => hide_in_address(text, &mut hide),
                        // `--token=…`, `API_KEY=…`, or `Authorization: …` after `--header`.
                        Some((name, value)) if is_secret(name) => {
                            format!("{name}{}", hide(name, value.trim()))
                        }
                        _ if flag.starts_with('-')
                            && is_secret(&flag)
                            && !text.starts_with('-') =>
                        {
                            hide(&flag, text).into()
                        }
                        _ => text.clone(),
                    };
                    flag = std::mem::replace(text, kept);
                    if flag.contains('=') {
                        flag.clear();
                    }
                }
            }
            _ => {}
        }
    }
}

fn hide_in_address(url: &str, hide: &mut dyn FnMut(&str, &str) -> &'static str) -> String {
    let (address, query) = url.split_once('?').map_or((url, None), |(it, query)| (it, Some(query)));
    let mut kept = address.to_owned();
    if let Some((scheme, rest)) = address.split_once("://")
        && let Some(at) = rest.split('/').next().and_then(|host| host.rfind('@'))
    {
        let password = rest[..at].rsplit(':').next().unwrap_or_default();
        kept = format!("{scheme}://{}{}", hide("password", password), &rest[at..]);
    }
    for (number, pair) in query.into_iter().flat_map(|query| query.split('&')).enumerate() {
        kept.push(if number == 0 { '?' } else { '&' });
        kept += &match pair.split_once('=') {
            Some((name, value)) => format!("{name}={}", hide(name, value)),
            None => hide("token", pair).into(),
        };
    }
    kept
}

/// The event, or a copy without the sign-in links that it has from the agent's plain output.
pub fn without_sign_in_links_in(event: &Event) -> Cow<'_, Event> {
    let mut copy = match event {
        Event::TurnEnded(end) if end.error.is_none() => return Cow::Borrowed(event),
        Event::TurnEnded(_)
        | Event::Warning { .. }
        | Event::Diagnostic { .. }
        | Event::Exited { .. }
        | Event::Done { .. }
        | Event::AuthRequired { .. } => event.clone(),
        _ => return Cow::Borrowed(event),
    };
    let text = match &mut copy {
        Event::TurnEnded(end) => end.error.as_mut().map(|error| &mut error.message),
        Event::Done { error, .. } => error.as_mut().map(|error| &mut error.message),
        Event::Exited { stderr, .. } => stderr.as_mut(),
        Event::Warning { message: text, .. }
        | Event::Diagnostic { text, .. }
        | Event::AuthRequired { message: text, .. } => Some(text),
        _ => None,
    };
    if let Some(text) = text {
        *text = text.split('\n').map(without_sign_in_links).collect::<Vec<_>>().join("\n");
    }
    Cow::Owned(copy)
}

/// Cuts each address in a line about signing in down to its host.
pub fn without_sign_in_links(line: &str) -> Cow<'_, str> {
    if !line.contains("://")
        || !mentions(line, &["auth", "log in", "login", "sign in", "sign-in", "signin"])
    {
        return line.into();
    }
    let cut = |word: &str| {
        let host = word.find("://")? + "://".len();
        let path = host + word[host..].find(['/', '?', '#'])?;
        Some(format!("{}/{REDACTED}", &word[..path]))
    };
    line.split(' ')
        .map(|word| cut(word).unwrap_or_else(|| word.into()))
        .collect::<Vec<_>>()
        .join(" ")
        .into()
}

fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_ascii_lowercase();
    words.iter().any(|word| text.contains(word))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn server_values_go_and_so_do_echoes_of_credentials() {
        let mut settings = Settings::new(["agent"], "/p");
        settings.mcp_servers = vec![
            json!({"headers": [{"name": "Authorization", "value": "Bearer tok\"en-1234"}]}),
            json!({"env": [{"name": "STAGE", "value": "production"}]}),
        ];
        let mut secrets = Secrets::default();
        secrets.add(&settings);
        let request = json!({"params": {"mcpServers": settings.mcp_servers}}).to_string();
        let kept = secrets.remove(request.into(), Stream::Client);
        assert!(
            kept.contains("STAGE") && !kept.contains("production") && !kept.contains("1234"),
            "{kept}"
        );
        for echo in [r#"production: tok"en-1234"#, r#"production: tok\"en-1234"#] {
            assert_eq!(secrets.remove(echo.into(), Stream::Agent), "production: [redacted]");
        }
    }

    #[test]
    fn credentials_in_an_address_or_an_argument_go_too() {
        let args = [
            "-y",
            "server",
            "--token",
            "canary-1",
            "--api-key=canary-2",
            "--port",
            "80",
            "--header",
            "Authorization: Bearer canary-3",
            "postgres://me:canary-4@db/shop",
        ];
        let mut settings = Settings::new(["agent"], "/p");
        settings.mcp_servers =
            vec![json!({"args": args}), json!({"url": "https://mcp.example/v1?key=canary-5&v=2"})];
        let request = json!({"params": {"mcpServers": settings.mcp_servers}}).to_string();
        let kept = Secrets::default().remove(request.into(), Stream::Client).replace(REDACTED, "*");
        let args = [
            "-y",
            "server",
            "--token",
            "*",
            "--api-key=*",
            "--port",
            "80",
            "--header",
            "Authorization:*",
            "postgres://*@db/shop",
        ];
        let servers = json!([{"args": args}, {"url": "https://mcp.example/v1?key=*&v=*"}]);
        assert_eq!(kept, json!({"params": {"mcpServers": servers}}).to_string());

        let mut secrets = Secrets::default();
        secrets.add(&settings);
        let echo =
            secrets.remove("canary-1 canary-2 canary-3 canary-4 canary-5".into(), Stream::Stderr);
        assert!(!echo.contains("canary"), "{echo}");
    }

    #[test]
    fn only_sign_in_links_are_cut() {
        let line = "Open the following link to authenticate the ACP server: https://id.example/o?state=1 now";
        assert!(without_sign_in_links(line).ends_with("server: https://id.example/[redacted] now"));
        assert_eq!(
            without_sign_in_links("See https://example.com/docs"),
            "See https://example.com/docs"
        );
    }
}
