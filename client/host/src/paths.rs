//! Completion of project paths (COMMANDS-5).

use std::path::Path;

use understudy_platform::path::with_slashes;

/// The files and folders that complete the last name in `prefix`, as in a shell. A folder ends in
/// `/`.
pub fn complete(cwd: &Path, prefix: &str, limit: usize) -> Vec<String> {
    let start: String =
        prefix.split_inclusive('/').take_while(|name| matches!(*name, "./" | "../")).collect();
    let typed = prefix[start.len()..].to_owned();
    let depth = typed.split('/').count();
    let Ok(base) = cwd.join(&start).canonicalize() else { return Vec::new() };
    let spell = {
        let base = base.clone();
        move |entry: &ignore::DirEntry| {
            let slash = if entry.path().is_dir() { "/" } else { "" };
            Some(format!(
                "{}{slash}",
                with_slashes(entry.path().strip_prefix(&base).ok()?.into()).to_str()?
            ))
        }
    };
    // Walking down from the top, not starting at the last folder, leaves out what an ignored folder
    // holds.
    let mut walk = ignore::WalkBuilder::new(base);
    walk.hidden(false)
        .ignore(false)
        .require_git(false)
        .max_depth(Some(depth))
        .sort_by_file_name(Ord::cmp);
    walk.filter_entry({
        let spell = spell.clone();
        move |entry| {
            let fits = |path: String| {
                path.starts_with(&typed) || entry.depth() < depth && typed.starts_with(&path)
            };
            entry.file_name() != ".git" && spell(entry).is_some_and(fits)
        }
    });
    let found = walk.build().flatten().filter(|entry| entry.depth() == depth);
    found.filter_map(|entry| Some(format!("{start}{}", spell(&entry)?))).take(limit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn completes_one_name_and_leaves_out_what_git_ignores() {
        let folder = tempfile::tempdir().unwrap();
        let project = folder.path().join("project");
        for file in
            [".git/HEAD", ".gitignore", "src/main.rs", "src/main.log", "src/mod/a.rs", "target/out"]
        {
            std::fs::create_dir_all(project.join(file).parent().unwrap()).unwrap();
            std::fs::write(project.join(file), "/target\n*.log\n").unwrap();
        }
        assert_eq!(complete(&project, "", 100), [".gitignore", "src/"]);
        assert_eq!(complete(&project, "./src/m", 100), ["./src/main.rs", "./src/mod/"]);
        assert_eq!(complete(&project, "src/", 1), ["src/main.rs"]);
        assert_eq!(complete(&project, "../pro", 100), ["../project/"]);
        assert_eq!(complete(&project, "target/", 100), [""; 0]);
    }
}
