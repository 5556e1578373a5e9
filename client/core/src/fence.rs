//! Which paths an agent may reach, judged from their text alone.
//!
//! Links are the host's business: it resolves a path and the fence's own folders on disk, then asks
//! [`Fence::check`] about the result. Paths are strings because `std::path` knows no absolute path
//! on WebAssembly.

mod guard;
mod windows;

/// Why a path was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("`{0}` is not a valid absolute path")]
    Invalid(String),
    #[error("`{0}` is outside the workspace")]
    Outside(String),
    #[error("`{0}` is in a forbidden folder")]
    Forbidden(String),
}

/// The workspace, the other folders that are allowed, and the holes cut in them.
///
/// The workspace's own spelling decides whether paths follow Unix or Windows rules.
#[derive(Debug, Clone)]
pub struct Fence {
    syntax: Syntax,
    workspace: String,
    additional: Vec<String>,
    forbidden: Vec<String>,
}

impl Fence {
    /// `workspace` must be absolute; the other folders may be relative to it.
    pub fn new(
        workspace: &str,
        additional: &[String],
        forbidden: &[String],
    ) -> Result<Self, Refusal> {
        let syntax = Syntax::of(workspace);
        let workspace = syntax.normalize(workspace)?;
        let join = |folders: &[String]| -> Result<Vec<_>, _> {
            folders.iter().map(|folder| syntax.join(&workspace, folder)).collect()
        };
        Ok(Self { syntax, additional: join(additional)?, forbidden: join(forbidden)?, workspace })
    }

    /// Removes `.` and `..` from an absolute path (FENCE-1, 2).
    pub fn normalize(&self, path: &str) -> Result<String, Refusal> {
        self.syntax.normalize(path)
    }

    /// Like [`normalize`](Self::normalize), but a relative path starts at the workspace.
    pub fn join(&self, path: &str) -> Result<String, Refusal> {
        self.syntax.join(&self.workspace, path)
    }

    /// The normal form of an absolute path that the agent may reach (FENCE-3, 13).
    ///
    /// A link can give an allowed file a name that fails this test, and the reverse, so only the
    /// answer for a resolved path is final.
    pub fn check(&self, path: &str) -> Result<String, Refusal> {
        let path = self.normalize(path)?;
        let holds = |folder: &String| self.syntax.within(&path, folder);
        if self.forbidden.iter().any(holds) {
            Err(Refusal::Forbidden(path))
        } else if holds(&self.workspace) || self.additional.iter().any(holds) {
            Ok(path)
        } else {
            Err(Refusal::Outside(path))
        }
    }

    /// Whether accept-edits mode covers a path, which may be relative: in the workspace, and in no
    /// `.git` (POLICY-2).
    pub fn is_project_file(&self, path: &str) -> bool {
        self.join(path).is_ok_and(|path| {
            // macOS ignores case too, so `.GIT` is the repository there.
            let in_git =
                self.syntax.key(&path).split('/').any(|name| name.eq_ignore_ascii_case(".git"));
            self.syntax.within(&path, &self.workspace) && !in_git
        })
    }
}

/// Whether one normal absolute path is the other or lies below it (FENCE-12).
pub fn within(path: &str, folder: &str) -> bool {
    Syntax::of(folder).within(path, folder)
}

/// How a platform spells paths.
#[derive(Debug, Clone, Copy)]
struct Syntax {
    /// Splits an absolute path into its root, ending in `/`, and the rest, separated by `/`.
    split_root: fn(&str) -> Option<(String, String)>,
    /// The text by which paths are compared.
    key: fn(&str) -> String,
}

impl Syntax {
    const UNIX: Self = Self {
        split_root: |path| Some(("/".into(), path.strip_prefix('/')?.into())),
        key: str::to_owned,
    };

    fn of(absolute: &str) -> Self {
        if absolute.starts_with('/') { Self::UNIX } else { windows::SYNTAX }
    }

    fn key(self, text: &str) -> String {
        (self.key)(text)
    }

    fn normalize(self, path: &str) -> Result<String, Refusal> {
        let invalid = || Refusal::Invalid(path.into());
        let (root, rest) = (self.split_root)(path).ok_or_else(invalid)?;
        let mut names = Vec::new();
        for name in rest.split('/') {
            match name {
                "" | "." => {}
                ".." => drop(names.pop().ok_or_else(invalid)?),
                name => names.push(name),
            }
        }
        Ok(root + &names.join("/"))
    }

    fn join(self, base: &str, path: &str) -> Result<String, Refusal> {
        match (self.split_root)(path) {
            Some(_) => self.normalize(path),
            None => self.normalize(&format!("{base}/{path}")),
        }
    }

    fn within(self, path: &str, folder: &str) -> bool {
        (self.key(path) + "/").starts_with(&format!("{}/", self.key(folder).trim_end_matches('/')))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    pub(super) fn fence() -> Fence {
        Fence::new("/p", &["/extra/".into()], &["vault".into(), "/p/my keys".into()]).unwrap()
    }

    #[test]
    fn allowed_paths_come_back_in_normal_form() {
        for (path, normal) in [
            ("/p", "/p"),
            ("/p/vault2/k", "/p/vault2/k"),
            ("/p/app/ln/../k", "/p/app/k"),
            ("/extra//./k/", "/extra/k"),
        ] {
            assert_eq!(fence().check(path).as_deref(), Ok(normal));
        }
        assert!(fence().check(r"/p/app\..\vault\k").is_ok(), "a backslash is a letter on Unix");
        assert!(Fence::new("/", &[], &[]).unwrap().check("/k").is_ok());
    }

    #[test]
    fn refusals_say_why() {
        for path in ["/p/vault", "/p/app/../vault/k"] {
            assert!(matches!(fence().check(path), Err(Refusal::Forbidden(_))), "{path}");
        }
        for path in ["/", "/p2/k", "/p/../k", "/P/k"] {
            assert!(matches!(fence().check(path), Err(Refusal::Outside(_))), "{path}");
        }
        for path in ["k", "", "/p/../..", r"C:\p"] {
            assert!(matches!(fence().check(path), Err(Refusal::Invalid(_))), "{path}");
        }
    }

    #[test]
    fn project_files_leave_out_the_repository_and_other_folders() {
        for path in ["src/a.rs", "/p/.gitignore"] {
            assert!(fence().is_project_file(path), "{path}");
        }
        for path in ["/p/app/../../x", "/extra/k", ".git/hooks/pre-commit", "sub/.GIT/config"] {
            assert!(!fence().is_project_file(path), "{path}");
        }
    }
}
