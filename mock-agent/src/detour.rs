//! Leads the paths that leave the workspace to the scratch folder, where the workspace's parent is someone's project.

use std::path::Path;

use crate::stage::drive;

/// In a scenario the workspace is `${outside}/workspace`. This makes paths mean that wherever the two really are.
pub struct Detour {
    workspace: String,
    outside: String,
    /// What takes the place of the `..` that leaves the workspace. It climbs to the root first, so that it
    /// ends in the same place whether a client follows links or not.
    /// `None` if no `..` leads there, as on another drive.
    way: Option<String>,
}

impl Detour {
    pub fn new(workspace: &Path, outside: &Path) -> Self {
        let depth = |path: &Path| path.ancestors().count() - 1;
        let climbs = depth(workspace).max(workspace.canonicalize().as_deref().map_or(0, depth));
        let root = drive(outside).map_or(0, |drive| drive.as_os_str().len());
        let is_reachable = drive(workspace) == drive(outside);
        let outside = outside.to_string_lossy().into_owned();
        let way = is_reachable.then(|| vec![".."; climbs.max(1)].join("/") + &outside[root..]);
        Self { workspace: workspace.to_string_lossy().into_owned(), outside, way }
    }

    /// The text with its paths led round, if it has any that need it. Doing it twice changes no more.
    pub fn apply(&self, text: &str) -> Option<String> {
        let Self { workspace, outside, way } = self;
        let lead_out = |inside: &str| match way {
            Some(way) => format!("{workspace}{inside}{way}"),
            None => outside.clone(),
        };
        let is_sibling =
            |rest: &&str| rest.starts_with(|c: char| c.is_alphanumeric() || "-_\\".contains(c));
        if let Some(rest) = text.strip_prefix(workspace).filter(is_sibling)
            && !text.starts_with(outside)
        {
            return Some(format!("{}/workspace{rest}", lead_out("/")));
        }
        if !text.contains("/..") {
            return None;
        }
        let mut pieces = text.split(workspace.as_str());
        let mut led = pieces.next()?.to_owned();
        for rest in pieces {
            let is_led = |at: usize| way.as_ref().is_some_and(|way| rest[at..].starts_with(way));
            match exit(rest).filter(|&at| !is_led(at)) {
                Some(at) => led.extend([&lead_out(&rest[..at]), &rest[at + "..".len()..]]),
                None => led.extend([workspace, rest]),
            }
        }
        Some(led)
    }
}

/// Where the `..` stands that leaves the workspace, in the text after the workspace's name.
fn exit(rest: &str) -> Option<usize> {
    let path =
        rest.split(|c: char| c.is_whitespace() || "\"';)".contains(c)).next()?.strip_prefix('/')?;
    let (mut at, mut depth) = (1, 0);
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." if depth == 0 => return Some(at),
            ".." => depth -= 1,
            _ => depth += 1,
        }
        at += part.len() + 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_way_round_a_path_starts_outside() {
        let detour = Detour { workspace: "D:/w".into(), outside: "C:/o".into(), way: None };
        assert_eq!(detour.apply("cat D:/w/a/../../k D:/w/k").unwrap(), "cat C:/o/k D:/w/k");
        assert_eq!(detour.apply("D:/w-old/k").unwrap(), "C:/o/workspace-old/k");
    }

    #[test]
    fn every_way_out_is_led_round_once() {
        let detour = Detour::new(Path::new("/p/w"), Path::new("/t/o"));
        for (given, expected) in [
            ("/p/w/../k", "/p/w/../../t/o/k"),
            ("cat /p/w/./a//../../k /p/w/..", "cat /p/w/./a//../../../t/o/k /p/w/../../t/o"),
            ("/p/w-old/k", "/p/w/../../t/o/workspace-old/k"),
            ("/p/w/a/../k and /p/w/..k", "/p/w/a/../k and /p/w/..k"),
        ] {
            for text in [given, expected] {
                assert_eq!(detour.apply(text).unwrap(), expected);
            }
        }
    }
}
