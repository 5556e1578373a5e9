//! Tells the names and values of secrets from ordinary ones.

/// Whether a key, variable, header or flag of this name holds a secret.
pub fn is_secret(name: &str) -> bool {
    let name = name.as_bytes();
    // Only the last word counts: `inputTokens` and `tokenCount` are no secrets.
    let before = |name: &[u8], word: &str| {
        let start = name.len().checked_sub(word.len())?;
        name[start..].eq_ignore_ascii_case(word.as_bytes()).then_some(start)
    };
    let follows = |start: usize, words: &[&str]| {
        let head = &name[..start];
        let head = head.strip_suffix(b"_").or(head.strip_suffix(b"-")).unwrap_or(head);
        words.iter().any(|word| before(head, word).is_some())
    };
    let is_variable = || !name.iter().any(u8::is_ascii_lowercase);
    if let Some(start) = before(name, "token") {
        return !follows(
            start,
            &[
                "progress",
                "page",
                "next",
                "cancellation",
                "continuation",
                "max",
                "eos",
                "bos",
                "pad",
            ],
        );
    }
    if let Some(start) = before(name, "key") {
        let kinds = [
            "api",
            "access",
            "secret",
            "private",
            "auth",
            "license",
            "signing",
            "encryption",
            "account",
            "subscription",
            "master",
            "app",
        ];
        return follows(start, &kinds)
            || is_variable()
                && name[..start].ends_with(b"_")
                && !follows(start, &["public", "primary", "foreign", "cache"]);
    }
    let always = [
        "secret",
        "password",
        "passwd",
        "passphrase",
        "credential",
        "credentials",
        "authorization",
        "cookie",
        "_pwd",
        "_pass",
    ];
    always.iter().any(|word| before(name, word).is_some())
        || ["_PAT", "_AUTH", "_DSN"].iter().any(|word| name.ends_with(word.as_bytes()))
}

/// The length of a leading `Bearer ` or the like.
pub fn scheme_length(value: &str) -> usize {
    let is_scheme = |word: &&str| {
        ["bearer", "basic", "token"].iter().any(|known| word.eq_ignore_ascii_case(known))
    };
    value.split_once(' ').map(|(word, _)| word).filter(is_scheme).map_or(0, |word| word.len() + 1)
}

/// A switch, a port or one of our own stand-ins: there is nothing to hide.
pub fn is_trivial(name: &str, value: &str) -> bool {
    let is_number =
        |longest| value.len() <= longest && value.bytes().all(|byte| byte.is_ascii_digit());
    ["true", "false", "yes", "no", "on", "off", "none", "null"]
        .iter()
        .any(|word| value.eq_ignore_ascii_case(word))
        || is_number(if is_secret(name) { 1 } else { 5 })
        || value.trim().is_empty()
        || is_stand_in(value)
}

pub fn is_stand_in(value: &str) -> bool {
    value.starts_with("redacted-")
}

/// What documentation and templates write in a secret's place.
pub fn is_placeholder(value: &str) -> bool {
    let is_variable = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
    };
    ["${", "$(", "{{", "<", "***", "...", "xxx", "your-", "your_", "[redacted", "[REDACTED"]
        .iter()
        .any(|start| value.starts_with(start))
        || value.starts_with('{') && value.ends_with('}')
        || value.ends_with('…')
        || value.strip_prefix('$').is_some_and(is_variable)
        || is_variable(value) && value.contains('_') && is_secret(value)
}

/// A value that ordinary text and paths are full of, so that it is replaced only where it is given.
pub fn is_common(value: &str) -> bool {
    let words = [
        "production",
        "development",
        "localhost",
        "127.0.0.1",
        "application/json",
        "text/event-stream",
        "text/plain",
        "en_US.UTF-8",
        "xterm-256color",
        "truecolor",
        "disabled",
        "required",
        "optional",
        "password",
        "postgres",
        "undefined",
        "same-origin",
        "no-cache",
        "keep-alive",
        "terminal",
        "workspace",
        "completed",
        "cancelled",
    ];
    // A key in base64 may start with a slash too, but its first part is no folder's name.
    let top = value.strip_prefix('/').map(|rest| rest.split('/').next().unwrap_or_default());
    let is_path =
        top.is_some_and(|top| {
            top.len() <= 12 && top.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
        }) || matches!(value.as_bytes(), [_, b':', b'\\' | b'/', ..] | [b'~' | b'.', b'/', ..]);
    let is_random = |part: &str| {
        part.len() >= 16
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'+')
            && part.contains(char::is_numeric)
            && part.contains(char::is_uppercase)
    };
    is_path && !value.split('/').any(is_random)
        || words.iter().any(|word| value.eq_ignore_ascii_case(word))
}
