//! A script as PowerShell reads it, if it is only words and `&&` (GIT-3 to 5).

use std::{iter::Peekable, str::Chars};

use super::posix::is_plain;

const QUOTES: [&str; 2] = ["'‘’‚‛", "\"“”„"];

/// The commands that `pwsh OPTIONS SCRIPT` runs.
pub(super) fn run(options: &[&str], script: &str) -> Option<Vec<Vec<String>>> {
    let among =
        |names: &[&str], option: &str| names.iter().any(|name| name.eq_ignore_ascii_case(option));
    let (last, others) = options.split_last()?;
    let harmless =
        others.iter().all(|option| among(&["-NoProfile", "-NoLogo", "-NonInteractive"], option));
    if harmless && among(&["-Command", "-c"], last) { read(script) } else { None }
}

/// The words of each command.
pub(super) fn read(script: &str) -> Option<Vec<Vec<String>>> {
    let mut commands = vec![Vec::new()];
    let mut chars = script.chars().peekable();
    while let Some(&c) = chars.peek() {
        match c {
            ' ' | '\t' => drop(chars.next()),
            '&' => {
                chars.nth(1).filter(|&next| next == '&')?;
                commands.push(Vec::new());
            }
            _ => commands.last_mut()?.push(word(&mut chars)?),
        }
    }
    Some(commands)
}

fn word(chars: &mut Peekable<Chars>) -> Option<String> {
    let mut word = String::new();
    while let Some(c) = chars.next_if(|c| !matches!(c, ' ' | '\t' | '&')) {
        let Some(quotes) = QUOTES.iter().find(|quotes| quotes.contains(c)) else {
            word.push((is_plain(c) || c == '\\').then_some(c)?);
            continue;
        };
        let opens_word = word.is_empty();
        loop {
            let c = chars.next()?;
            // Inside quotes, a doubled quote stands for one.
            match if quotes.contains(c) {
                chars.next_if(|&next| quotes.contains(next))
            } else {
                Some(c)
            } {
                Some(c) => word.push(c),
                None => break,
            }
        }
        // A word that opens with a quote ends with it: `"a"b` is two arguments.
        if opens_word {
            break;
        }
    }
    Some(word)
}
