//! The facts about a git repository that decide whether a plain command may run unasked (GIT-10).

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use understudy_client_core::git::{Plain, Repository};

use crate::files::resolve;

const GIT_TIME_LIMIT: Duration = Duration::from_secs(5);

pub async fn is_trusted(worktree: &Path, commits: bool) -> bool {
    inspect(worktree, commits).await.is_some_and(|repository| repository.allows(Plain { commits }))
}

async fn inspect(worktree: &Path, with_hooks: bool) -> Option<Repository> {
    let resolved = |path: PathBuf| resolve(&path).ok();
    let worktree = resolved(worktree.into())?;
    let dot_git = Path::new(&worktree).join(".git");
    // A link is neither a folder nor a file here, so it is not trusted.
    let kind = dot_git.symlink_metadata().ok()?.file_type();
    let linked_dir = if kind.is_dir() {
        None
    } else {
        let line = pointer(&dot_git).filter(|_| kind.is_file())?;
        Some(resolved(Path::new(&worktree).join(line.strip_prefix("gitdir:")?.trim()))?)
    };
    let git_dir = linked_dir.as_ref().map_or(dot_git, PathBuf::from);
    let common_dir =
        resolved(git_dir.join(pointer(&git_dir.join("commondir")).unwrap_or_default()))?;
    let hooks_dir =
        if with_hooks { hooks_dir(Path::new(&worktree)).await.and_then(resolved) } else { None };
    let temp_dirs = [std::env::temp_dir(), "/tmp".into(), "/var/tmp".into()]
        .into_iter()
        .filter_map(resolved)
        .collect();
    Some(Repository { worktree, linked_dir, common_dir, hooks_dir, temp_dirs })
}

/// The line in one of git's small files that point to a folder.
fn pointer(file: &Path) -> Option<String> {
    file.metadata().ok().filter(|metadata| metadata.is_file() && metadata.len() <= 4096)?;
    Some(std::fs::read_to_string(file).ok()?.trim_end().to_owned())
}

async fn hooks_dir(worktree: &Path) -> Option<PathBuf> {
    let mut git = tokio::process::Command::new("git");
    git.args(["rev-parse", "--git-path", "hooks"])
        .current_dir(worktree)
        .stdin(Stdio::null())
        .kill_on_drop(true);
    let output = tokio::time::timeout(GIT_TIME_LIMIT, git.output()).await.ok()?.ok()?;
    let path = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    Some(worktree.join(path.strip_suffix('\n')?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn git(folder: &Path, line: &str) {
        let mut git = std::process::Command::new("git");
        git.args(["-c", "user.name=t", "-c", "user.email=t@example.com"])
            .args(line.split(' '))
            .current_dir(folder);
        assert!(git.output().unwrap().status.success(), "git {line}");
    }

    #[tokio::test]
    async fn hooks_in_the_worktree_stop_a_commit_but_not_an_add() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        assert!(!is_trusted(folder, false).await);
        git(folder, "init");
        git(folder, "config core.hooksPath .git/hooks");
        assert!(is_trusted(folder, true).await);
        git(folder, "config core.hooksPath .hooks");
        assert!(!is_trusted(folder, true).await);
        assert!(is_trusted(folder, false).await);
    }

    #[tokio::test]
    async fn a_linked_worktree_is_followed_to_its_repository() {
        let folder = tempfile::tempdir().unwrap();
        let main = folder.path().canonicalize().unwrap();
        git(&main, "init");
        git(&main, "commit --allow-empty --no-gpg-sign -m first");
        git(&main, "worktree add side");
        let found = inspect(&main.join("side"), false).await.unwrap();
        assert_eq!(found.linked_dir.as_deref(), main.join(".git/worktrees/side").to_str());
        assert_eq!(Path::new(&found.common_dir), main.join(".git"));
        assert!(
            !is_trusted(&main.join("side"), false).await,
            "its repository is in a temporary folder"
        );
    }
}
