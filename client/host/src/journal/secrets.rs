//! What must not reach the journal: the credentials in the settings (CHAT-8), and sign-in links
//! (AGY-27).

use std::borrow::Cow;

use serde_json::Value;
use understudy_client_core::Settings;

use super::Stream;

const REDACTED: &str = "[redacted]";

/// A shorter value would match ordinary text.
const MIN_LENGTH: usize = 8;

/// Credentials that an agent might repeat, as they are and as JSON spells them.
pub struct Secrets(Vec<String>);

impl Secrets {
    pub fn of(settings: &Settings) -> Self {
        let mut secrets = Self(Vec::new());
        secrets.add(settings);
        secrets
    }

    pub fn add(&mut self, settings: &Settings) {
        let pairs =
            (settings.mcp_servers.iter().flat_map(|server| [&server["headers"], &server["env"]]))
                .filter_map(Value::as_array)
                .flatten()
                .filter_map(|pair| pair["name"].as_str().zip(pair["value"].as_str()))
                .chain(settings.env.iter().map(|(name, value)| (name.as_str(), value.as_str())));
        let values = pairs
            .filter(|(name, _)| {
                mentions(name, &["auth", "cookie", "credential", "key", "pass", "secret", "token"])
            })
            .map(|(_, value)| value.strip_prefix("Bearer ").unwrap_or(value))
            .chain(settings.own_mcp_server.iter().map(|server| server.token.as_str()));
        for value in values.filter(|value| value.len() >= MIN_LENGTH) {
            let quoted = Value::from(value).to_string();
            self.0.extend([quoted[1..quoted.len() - 1].to_owned(), value.to_owned()]);
        }
        self.0.dedup();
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

/// The request without its MCP servers' header and environment values, if it has any.
fn without_server_values(line: &str) -> Option<String> {
    let mut message: Value = serde_json::from_str(line).ok()?;
    let servers = message.pointer_mut("/params/mcpServers")?.as_array_mut()?;
    let values = (servers.iter_mut().filter_map(Value::as_object_mut).flatten())
        .filter(|(key, _)| matches!(key.as_str(), "headers" | "env"))
        .filter_map(|(_, pairs)| pairs.as_array_mut())
        .flatten()
        .filter_map(|pair| pair.get_mut("value"));
    let mut changed = false;
    for value in values {
        (*value, changed) = (REDACTED.into(), true);
    }
    changed.then(|| message.to_string())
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
        let secrets = Secrets::of(&settings);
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
    fn only_sign_in_links_are_cut() {
        let line = "Open the following link to authenticate the ACP server: https://id.example/o?state=1 now";
        assert!(without_sign_in_links(line).ends_with("server: https://id.example/[redacted] now"));
        assert_eq!(
            without_sign_in_links("See https://example.com/docs"),
            "See https://example.com/docs"
        );
    }
}
