//! The names that mean something else on Windows than they seem to. This is text alone, so it is tested everywhere.

const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];

/// Whether Windows takes this for a file's name as it stands: no device, stream, drive or wildcard, and no dot or
/// space at the end, which it would drop.
pub fn is_plain_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(' ');
    let stem = stem.to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    let is_port =
        port.is_some_and(|it| it.chars().count() == 1 && it.starts_with(char::is_numeric));
    !(is_port
        || DEVICES.contains(&&*stem)
        || name.ends_with(['.', ' '])
        || name.contains(|c: char| c < ' ' || r#"<>:"/\|?*"#.contains(c)))
}

/// Whether this may be another file's short name, as `GIT~1` is that of `.git`. Samba puts letters after the tilde.
pub fn may_be_short_name(name: &str) -> bool {
    name.split('~').skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_alphanumeric()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn devices_streams_and_dropped_endings_are_not_plain() {
        for name in ["nul", "Con.txt", "aux .tar.gz", "COM1", "lpt²", "CONOUT$", "a:s", "C:x"] {
            assert!(!is_plain_name(name), "{name}");
        }
        for name in [".git.", ".git ", ".. ", "a*", "a\nb"] {
            assert!(!is_plain_name(name), "{name}");
        }
        for name in [".git", "null", "console.log", "COM10", "a.nul", " é 日本.txt"] {
            assert!(is_plain_name(name), "{name}");
        }
    }

    #[test]
    fn a_short_name_goes_on_after_its_tilde() {
        assert_eq!(
            ["GIT~1", "LONG~NYX.TXT", "a~", "a~.txt"].map(may_be_short_name),
            [true, true, false, false]
        );
    }
}
