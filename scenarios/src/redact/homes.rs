//! Home folders. Only the name changes, so a path keeps its platform's form.

use regex::Captures;

use super::secrets::{Kind, Secrets};

/// `/home/NAME`, `/Users/NAME` or `\Users\NAME`, plain, escaped or percent-encoded. A name with spaces has to be followed by a separator.
pub const PATTERN: &str = concat!(
    r"(?:/|\\|%2[Ff]|%5[Cc])(?:home|[Uu]sers|USERS)(?:\\*/|\\+|%2[Ff]|%5[Cc])",
    r#"(?:(?<spaced>[A-Za-z0-9À-ɏ._-]+(?:(?: |%20)[A-ZÀ-Þ][A-Za-z0-9À-ɏ._-]*){1,2})(?:[/\\]|%2[Ff]|%5[Cc]|$)"#,
    r"|(?<name>[A-Za-z0-9_À-῿぀-퟿](?:[A-Za-z0-9._À-῿぀-퟿-]{0,62}[A-Za-z0-9_À-῿぀-퟿])?))",
);

const SEPARATORS: [&str; 10] = ["/", r"\/", r"\", r"\\", r"\\\\", "%2F", "%2f", "%5C", "%5c", "-"];

pub fn learn(secrets: &mut Secrets, text: &str, found: &Captures) {
    let whole = found.get_match();
    let Some(name) = found.name("spaced").or(found.name("name")) else { return };
    let before = text[..whole.start()].trim_end_matches('\\');
    let is_drive = before.ends_with(':') || before.ends_with("%3A") || before.ends_with("%3a");
    // `/users/42` is a route, unless a drive comes first.
    let is_route = !is_drive && text[whole.start()..name.start()].contains("users");
    if !is_route && (is_drive || is_root(before, text[before.len()..].starts_with('\\'))) {
        learn_user(secrets, name.as_str());
    }
}

/// Whether a path starts after this text, which is not so in `src/home/index.ts`.
fn is_root(before: &str, has_backslashes: bool) -> bool {
    let is_in_name = |c: char| c.is_alphanumeric() || "._-~})]*@".contains(c);
    let word = before
        .bytes()
        .rev()
        .take(64)
        .take_while(|&byte| is_in_name(byte.into()) && byte.is_ascii())
        .count();
    let (rest, word) = before.split_at(before.len() - word);
    let is_colour = rest.ends_with(['[', ';']) && word.ends_with('m') && word.len() <= 4;
    let is_wsl = has_backslashes
        && rest.trim_end_matches('\\').ends_with(['$', 't'])
        && rest.ends_with('\\');
    // One letter is a drive (`/mnt/c`), a side of a diff, or an escape such as `\n`; a dash starts a flag such as `-I`.
    word.is_empty()
        || word.len() == 1 && word != "." && word != "~" && word != "@"
        || word.len() == 2 && word.starts_with('-')
        || ["var", "usr", "export", "Data", "localhost", "2F", "2f"].contains(&word)
        || is_colour
        || is_wsl
}

fn learn_user(secrets: &mut Secrets, name: &str) {
    let is_stand_in = name.trim_end_matches(|c: char| c.is_ascii_digit()) == "user";
    if is_stand_in || ["Shared", "Public", "Default", "linuxbrew"].contains(&name) {
        return;
    }
    let name = name.replace("%20", " ");
    let (id, is_new) = secrets.identify(Kind::User, &name, || "the name of a home folder".into());
    if !is_new {
        return;
    }
    // With dashes, agents name a project's folder after its path.
    for separator in SEPARATORS {
        for root in ["home", "Users", "users", "USERS"] {
            for name in [name.clone(), name.replace(' ', "%20"), name.replace([' ', '.'], "-")] {
                secrets.spell(id, &format!("{separator}{root}{separator}"), &name, true);
            }
        }
    }
}

/// The home folder of whoever runs this, which may stand anywhere.
pub fn learn_own(secrets: &mut Secrets, home: &str) {
    let home = home.trim_end_matches('/');
    match home.rsplit_once(['/', '\\']) {
        Some((parent, name)) if parent.ends_with("/home") || parent.ends_with("Users") => {
            learn_user(secrets, name)
        }
        Some((parent, _)) if !parent.is_empty() => {
            let (id, _) = secrets.identify(Kind::Home, home, || "your home folder".into());
            secrets.spell(id, "", home, true);
        }
        _ => {}
    }
}
