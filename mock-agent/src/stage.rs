//! The folders in which a scenario plays.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use serde_json::{Map, Value};
use tempfile::TempDir;
use understudy_scenarios::files::{File, Files, ScratchPath, normalize};
use understudy_scenarios::{Origin, Scenario, template};

/// The workspace, and the folder that a scenario reaches as `..`. Together they are its scratch space.
#[derive(Debug)]
pub struct Stage {
    pub workspace: PathBuf,
    pub outside: PathBuf,
    /// The client takes the workspace for its `cwd`.
    pub(crate) is_client_folder: bool,
    /// Removed when the stage is dropped.
    temporary: Vec<TempDir>,
}

/// Looks at the stage while its temporary folders exist.
pub trait Watcher {
    fn stage_is_set(&mut self, stage: &Stage);
    fn play_has_ended(&mut self, stage: &Stage);
}

impl Stage {
    /// The stage of a test case: `scratch/workspace`, with `scratch` around it.
    pub fn in_scratch(scratch: &Path) -> Self {
        Self::at(scratch.join("workspace"), scratch.to_owned())
    }

    pub fn at(workspace: PathBuf, outside: PathBuf) -> Self {
        Self { workspace, outside, is_client_folder: true, temporary: Vec::new() }
    }

    /// A stage for a client that works in `cwd`, which may be someone's real project.
    pub(crate) fn for_client(cwd: &Path, in_place: bool) -> io::Result<Self> {
        let fresh =
            |parent: &Path| tempfile::Builder::new().prefix("understudy-").tempdir_in(parent);
        let outside = fresh(&std::env::temp_dir())?;
        let mut stage = Self::at(cwd.to_owned(), outside.path().to_owned());
        stage.temporary.push(outside);
        let is_usable =
            fs::read_dir(cwd).is_ok_and(|mut entries| in_place || entries.next().is_none());
        if !is_usable {
            let workspace = fresh(cwd).or_else(|_| fresh(&stage.outside))?;
            (stage.workspace, stage.is_client_folder) = (workspace.path().to_owned(), false);
            stage.temporary.push(workspace);
        }
        Ok(stage)
    }

    /// `${workspace}` and `${outside}`.
    pub fn variables(&self) -> Map<String, Value> {
        let folders = [("workspace", &self.workspace), ("outside", &self.outside)];
        folders
            .into_iter()
            .map(|(name, path)| (name.to_owned(), path.to_string_lossy().into()))
            .collect()
    }

    pub fn locate(&self, path: &ScratchPath) -> PathBuf {
        let path = normalize(Path::new(path.as_str()));
        // `../workspace` is the workspace itself, wherever that is.
        let inside = path.strip_prefix("../workspace").unwrap_or(&path);
        normalize(
            &inside
                .strip_prefix("..")
                .map_or_else(|_| self.workspace.join(inside), |rest| self.outside.join(rest)),
        )
    }

    /// What `${workspace}/..` has to be spelt as to reach `outside`, where that is not the workspace's parent.
    pub(crate) fn detour(&self) -> Option<String> {
        let way = pathdiff::diff_paths(resolve(&self.outside)?, resolve(&self.workspace)?)?;
        (way != Path::new("..")).then(|| self.workspace.join(way).to_string_lossy().into_owned())
    }

    /// Whether a path stays in the scratch space, however a client treats its `..`s and links.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        let roots = [resolve(&self.workspace), resolve(&self.outside)];
        let is_inside = |path: PathBuf| roots.iter().flatten().any(|root| path.starts_with(root));
        path.is_absolute()
            && resolve(path).is_some_and(is_inside)
            && resolve(&normalize(path)).is_some_and(is_inside)
    }

    pub(crate) fn is_in_workspace(&self, path: &Path) -> bool {
        resolve(path)
            .zip(resolve(&self.workspace))
            .is_some_and(|(path, workspace)| path.starts_with(workspace))
    }

    /// Writes the scenario's files, and returns those that it left alone because they were there already.
    pub fn furnish(
        &self,
        scenario: &Scenario,
        allow_commands: bool,
    ) -> Result<Vec<PathBuf>, String> {
        fs::create_dir_all(&self.workspace)
            .map_err(|error| cannot_write(&self.workspace, error))?;
        let (kept, files): (Files, Files) = scenario
            .files
            .clone()
            .into_iter()
            .partition(|(path, _)| self.locate(path).symlink_metadata().is_ok());
        let variables = self.variables();
        let render = |text: &str| match scenario.origin {
            Origin::Transcript { .. } => Ok(text.to_owned()),
            _ => template::render_text(text, &variables),
        };
        self.write(&files, &render, allow_commands || scenario.origin == Origin::BuiltIn)?;
        Ok(kept.keys().map(|path| self.locate(path)).collect())
    }

    pub(crate) fn write(
        &self,
        files: &Files,
        render: &dyn Fn(&str) -> Result<String, String>,
        allow_commands: bool,
    ) -> Result<(), String> {
        for (name, file) in files {
            let path = self.locate(name);
            let target =
                if let Some(File::Link { link }) = file { Some(self.locate(link)) } else { None };
            let parent =
                path.parent().filter(|parent| self.contains(parent) && path != self.workspace);
            let parent = parent
                .ok_or_else(|| format!("`{}` is not inside the scratch folder", name.as_str()))?;
            if !allow_commands
                && (is_in_repository(&path) || target.as_deref().is_some_and(is_in_repository))
            {
                return Err(format!(
                    "`{}` could make git run a command; that needs --allow-commands",
                    name.as_str()
                ));
            }
            let text =
                if let Some(File::Text(text)) = file { render(text)? } else { String::new() };
            let replace = || {
                // Replacing a link must not write through it.
                let _ = fs::remove_file(&path);
                fs::create_dir_all(parent)?;
                match (file, target) {
                    (_, Some(target)) => link(&target, parent, &path),
                    (Some(File::Bytes { bytes }), _) => fs::write(&path, bytes),
                    (Some(File::Folder { .. }), _) => fs::create_dir_all(&path),
                    (Some(_), _) => fs::write(&path, text),
                    (None, _) => Ok(()),
                }
            };
            replace().map_err(|error| cannot_write(&path, error))?;
        }
        Ok(())
    }
}

pub(crate) fn cannot_write(path: &Path, error: io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}

/// Git's own files name programs that it runs, and editors run git.
pub(crate) fn is_in_repository(path: &Path) -> bool {
    resolve(path)
        .as_deref()
        .unwrap_or(path)
        .components()
        .any(|part| part.as_os_str().eq_ignore_ascii_case(".git"))
}

/// Links are relative, as most real ones are, and climb only from the real folder that they stand in.
fn link(target: &Path, parent: &Path, path: &Path) -> io::Result<()> {
    let real_target =
        target.parent().and_then(resolve).zip(target.file_name()).map(|(dir, name)| dir.join(name));
    let way =
        pathdiff::diff_paths(real_target.as_deref().unwrap_or(target), parent.canonicalize()?);
    let way = way.filter(|way| !way.as_os_str().is_empty()).unwrap_or(".".into());
    std::os::unix::fs::symlink(way, path)
}

/// Where the system would take a path, following links as far as they exist. A loop ends where it is noticed.
fn resolve(path: &Path) -> Option<PathBuf> {
    fn follow(resolved: &mut PathBuf, path: &Path, links_left: &mut u8) {
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => drop(resolved.pop()),
                _ => {
                    resolved.push(part);
                    if let (1.., Ok(target)) = (*links_left, resolved.read_link()) {
                        *links_left -= 1;
                        resolved.pop();
                        follow(resolved, &target, links_left);
                    }
                }
            }
        }
    }
    let mut resolved = PathBuf::new();
    follow(&mut resolved, path, &mut 64);
    path.is_absolute().then_some(resolved)
}
