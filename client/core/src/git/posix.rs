//! A script as a POSIX shell reads it, if it is only words and `&&` (GIT-4, 5).

use std::mem::take;

pub(super) fn is_plain(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_./:=+%^~*?".contains(c)
}

/// The words of each command.
pub(super) fn read(script: &str) -> Option<Vec<Vec<String>>> {
    // Only finds the operators and checks what is unquoted; `shlex` takes the quotes off.
    let (mut commands, mut command) = (Vec::new(), String::new());
    let mut chars = script.chars();
    let mut quote = None;
    while let Some(c) = chars.next() {
        command.push(c);
        match (quote, c) {
            (Some('"'), '\\') => command.push(chars.next()?),
            (Some(open), _) => quote = quote.filter(|_| c != open),
            (None, '\'' | '"') => quote = Some(c),
            (None, '&') => {
                chars.next().filter(|&next| next == '&')?;
                command.pop();
                commands.push(take(&mut command));
            }
            (None, ' ' | '\t') => {}
            (None, _) => is_plain(c).then_some(())?,
        }
    }
    commands.iter().chain([&command]).map(|command| shlex::split(command)).collect()
}
