//! Windows' spelling of paths (FENCE-5). Short names such as `PROGRA~1` need the disk, so the host
//! resolves them.

use super::Syntax;

pub(super) const SYNTAX: Syntax = Syntax { split_root, key };

fn split_root(path: &str) -> Option<(String, String)> {
    let path = path.replace('\\', "/");
    let path = match path.strip_prefix("//?/") {
        Some(rest) if rest.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("UNC/")) => {
            format!("/{}", &rest[3..])
        }
        Some(rest) => rest.to_owned(),
        None => path,
    };
    if let Some(network) = path.strip_prefix("//") {
        let mut parts = network.splitn(3, '/');
        let (host, share) = (parts.next()?, parts.next()?);
        let is_share = !matches!(host, "" | "." | "?") && !share.is_empty();
        return is_share
            .then(|| (format!("//{host}/{share}/"), parts.next().unwrap_or_default().to_owned()));
    }
    match path.as_bytes() {
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => {
            Some((path[..3].to_owned(), path[3..].to_owned()))
        }
        _ => None,
    }
}

fn key(text: &str) -> String {
    let text = text.replace('\\', "/").to_lowercase();
    text.split('/').map(file_name).collect::<Vec<_>>().join("/")
}

/// `name.`, `name ` and `name:stream` all open `name`.
fn file_name(name: &str) -> &str {
    // A drive and `..` are not file names, and the guard meets them at the end of other text.
    if name.ends_with(':') || name.rsplit(' ').next() == Some("..") {
        return name;
    }
    name.split(':').next().unwrap_or(name).trim_end_matches(['.', ' '])
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::fence::{Fence, Refusal};

    fn fence() -> Fence {
        Fence::new(r"C:\p", &[r"\\host\share\x".into()], &["Vault".into()]).unwrap()
    }

    #[test]
    fn every_spelling_of_a_forbidden_folder_is_refused() {
        for path in [
            r"c:/P/VAULT/k",
            r"\\?\C:\p\vault",
            r"C:\p\vault. \k",
            r"C:\p\vault::$INDEX_ALLOCATION\k",
            r"C:\p\a\..\vault",
        ] {
            assert!(matches!(fence().check(path), Err(Refusal::Forbidden(_))), "{path}");
        }
        for command in [r"type c:\P\vault\k", r"type ..\p\vault\k"] {
            assert!(
                fence().guard("Run", &json!({ "command": command }), []).is_some(),
                "{command}"
            );
        }
    }

    #[test]
    fn only_drives_and_shares_are_absolute() {
        assert_eq!(fence().check(r"\\?\UNC\host\share\x\k").as_deref(), Ok("//host/share/x/k"));
        assert_eq!(fence().check(r"C:\p\k").as_deref(), Ok("C:/p/k"));
        assert!(matches!(fence().check(r"D:\p\k"), Err(Refusal::Outside(_))));
        for path in ["C:x", r"\p\k", r"\\host", r"\\.\pipe\k", r"C:\..\k"] {
            assert!(matches!(fence().check(path), Err(Refusal::Invalid(_))), "{path}");
        }
    }
}
