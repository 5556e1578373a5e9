//! The folders in which a scenario plays.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Map, Value};
use tempfile::TempDir;
use understudy_platform::path::{canonicalize, read_link, spell, with_slashes};
use understudy_platform::windows_path::{is_plain_name, may_be_short_name};
use understudy_scenarios::files::{self, File, Files, ScratchPath, normalize};
use understudy_scenarios::{Origin, Scenario, template};

use crate::guard::RUN;

/// The workspace, and the folder that a scenario reaches as `..`. Together they are its scratch space.
#[derive(Debug)]
pub struct Stage {
    pub workspace: PathBuf,
    pub outside: PathBuf,
    /// The client takes the workspace for its `cwd`.
    pub(crate) is_client_folder: bool,
    has_sent_dots: AtomicBool,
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
        Self {
            workspace: with_slashes(workspace),
            outside: with_slashes(outside),
            is_client_folder: true,
            has_sent_dots: false.into(),
            temporary: Vec::new(),
        }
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
            (stage.workspace, stage.is_client_folder) =
                (with_slashes(workspace.path().to_owned()), false);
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
        with_slashes(normalize(
            &inside
                .strip_prefix("..")
                .map_or_else(|_| self.workspace.join(inside), |rest| self.outside.join(rest)),
        ))
    }

    /// A client takes a relative path, and a command without a folder, from its own folder. Where that is
    /// someone's project, this points them at the workspace.
    pub(crate) fn anchor(&self, message: &mut Value) {
        let key = match message["method"].as_str() {
            _ if self.is_client_folder || !message["params"].is_object() => return,
            Some(RUN) => "cwd",
            Some(method) if method.starts_with("fs/") => "path",
            _ => return,
        };
        let name = Path::new(self.workspace.file_name().unwrap_or_default());
        let anchored = match &message["params"][key] {
            Value::Null if key == "cwd" => self.workspace.clone(),
            Value::String(path) if !path.is_empty() => name.join(path),
            _ => return,
        };
        message["params"][key] = spell(&anchored).into();
    }

    /// Whether a path stays in the scratch space, however a client treats its `..`s and links.
    pub(crate) fn contains(&self, path: &Path) -> bool {
        let roots =
            || [&self.workspace, &self.outside].into_iter().filter_map(|root| resolve(root));
        let is_inside = |path: PathBuf| roots().any(|root| path.starts_with(root));
        let normal = normalize(path);
        path.is_absolute()
            && self.is_on_own_drive(path)
            && (cfg!(unix) || self.own_part(path).components().all(is_what_it_seems))
            && resolve(path).is_some_and(is_inside)
            && (normal == path || resolve(&normal).is_some_and(is_inside))
    }

    /// On Windows even a look at another path may call a server or open a device.
    fn is_on_own_drive(&self, path: &Path) -> bool {
        [&self.workspace, &self.outside].iter().any(|root| drive(root) == drive(path))
    }

    /// The part of a path that the scenario has chosen, which is all of it unless it starts in the scratch space.
    pub(crate) fn own_part<'a>(&self, path: &'a Path) -> &'a Path {
        let inside = |root: &PathBuf| {
            path.strip_prefix(root).ok().or_else(|| path.strip_prefix(resolve(root)?).ok())
        };
        [&self.workspace, &self.outside].into_iter().find_map(inside).unwrap_or(path)
    }

    /// Whether the path leads to a file that tells some program what to run.
    pub(crate) fn names_commands(&self, path: &Path) -> bool {
        if !self.is_on_own_drive(path) {
            return false;
        }
        let spellings = [resolve(path), resolve(&normalize(path))];
        spellings.iter().flatten().any(|path| self.own_part(path).iter().any(files::names_commands))
    }

    /// Whether the mock may change this file itself, as an agent that does not ask the client does.
    pub(crate) fn lets_agent_change(&self, path: &Path) -> bool {
        let is_in_workspace = self.is_on_own_drive(path)
            && resolve(path)
                .zip(resolve(&self.workspace))
                .is_some_and(|(path, workspace)| path.starts_with(workspace));
        is_in_workspace
            && !self.names_commands(path)
            && !(path.is_symlink() && self.are_links_fixed())
    }

    /// All links lead into the scratch space, so only a path with `..` can leave it when they change. A client
    /// may open such a path at any time after it has been checked and sent.
    pub(crate) fn note_sent(&self, path: &Path) {
        let climbs = self.own_part(path).components().any(|part| part == Component::ParentDir);
        self.has_sent_dots.fetch_or(climbs, Ordering::Relaxed);
    }

    fn are_links_fixed(&self) -> bool {
        self.has_sent_dots.load(Ordering::Relaxed)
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
            let parent =
                parent.filter(|_| path.components().next_back().is_some_and(is_what_it_seems));
            let parent = parent
                .ok_or_else(|| format!("`{}` is not inside the scratch folder", name.as_str()))?;
            if !allow_commands
                && [&path].into_iter().chain(&target).any(|path| self.names_commands(path))
            {
                return Err(format!(
                    "`{}` could make git or the client run a command; that needs --allow-commands",
                    name.as_str()
                ));
            }
            if (target.is_some() || path.is_symlink()) && self.are_links_fixed() {
                return Err("a link cannot change after a path with `..` has been sent".into());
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

/// A Windows path's drive or share.
pub(crate) fn drive(path: &Path) -> Option<Component<'_>> {
    path.components().next().filter(|first| matches!(first, Component::Prefix(_)))
}

/// False for what Windows would take for a device, a stream or another file's name.
pub(crate) fn is_what_it_seems(part: Component) -> bool {
    let Component::Normal(name) = part else { return true };
    let name = || name.to_string_lossy();
    !cfg!(windows) || is_plain_name(&name()) && !may_be_short_name(&name())
}

/// Links are relative, as most real ones are, and climb only from the real folder that they stand in.
fn link(target: &Path, parent: &Path, path: &Path) -> io::Result<()> {
    let real_target =
        target.parent().and_then(resolve).zip(target.file_name()).map(|(dir, name)| dir.join(name));
    let way = pathdiff::diff_paths(real_target.as_deref().unwrap_or(target), canonicalize(parent)?);
    let way = way.filter(|way| !way.as_os_str().is_empty()).unwrap_or(".".into());
    understudy_platform::fs::symlink(way, path)
}

/// Where the system would take a path, following links as far as they exist. A loop ends where it is
/// noticed, and then there is no telling where a `..` leads.
fn resolve(path: &Path) -> Option<PathBuf> {
    fn follow(resolved: &mut PathBuf, path: &Path, links_left: &mut u8) {
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => drop(resolved.pop()),
                _ => {
                    resolved.push(part);
                    if let (1.., Ok(target)) = (*links_left, read_link(&resolved)) {
                        *links_left -= 1;
                        resolved.pop();
                        follow(resolved, &target, links_left);
                    }
                }
            }
        }
    }
    let mut resolved = PathBuf::new();
    let mut links_left = 64;
    follow(&mut resolved, path, &mut links_left);
    let is_lost = links_left == 0 && path.components().any(|part| part == Component::ParentDir);
    (path.is_absolute() && !is_lost).then_some(resolved)
}
