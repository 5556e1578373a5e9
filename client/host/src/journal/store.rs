//! Where journals are kept: a folder for each project, and in it a file for each agent's session.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

use super::Error;

const EXTENSION: &str = "jsonl";

/// The folder of a user's journals.
#[derive(Clone, Debug)]
pub struct Store(PathBuf);

impl Store {
    /// The one in the platform's folder for state.
    pub fn of_user() -> Result<Self, Error> {
        let state = dirs::state_dir().or_else(dirs::data_local_dir).ok_or(Error::NoHome)?;
        Ok(Self(state.join("understudy/journal")))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The journals of one project, or of all, the one written last first.
    pub fn journals(&self, project: Option<&Path>) -> Result<Vec<PathBuf>, Error> {
        let projects = match project {
            Some(project) => vec![self.project(project)],
            None => children(&self.0)?,
        };
        let mut journals = Vec::new();
        for project in projects.iter().filter(|project| project.is_dir()) {
            let is_first = |path: &PathBuf| {
                path.extension().is_some_and(|extension| extension == EXTENSION)
                    && path.file_name().is_some_and(|name| !name.as_encoded_bytes().contains(&b'+'))
            };
            journals.extend(children(project)?.into_iter().filter(is_first));
        }
        journals.sort_by_cached_key(|journal| Reverse((last_written(journal), journal.clone())));
        Ok(journals)
    }

    /// The journal of a session: the project's own if it has one, or else the one written last.
    pub fn find(&self, session: &str, project: &Path) -> Result<Option<PathBuf>, Error> {
        let ending = format!("-{}.{EXTENSION}", hash(session.as_bytes()));
        let fits = |path: &PathBuf| path.to_string_lossy().ends_with(&ending);
        match self.journals(Some(project))?.into_iter().find(fits) {
            None => Ok(self.journals(None)?.into_iter().find(fits)),
            found => Ok(found),
        }
    }

    /// A session's id is the agent's choice, so only its hash gets into the name (JOURNAL-1).
    pub(super) fn path(&self, project: &Path, agent: &str, session: Option<&str>) -> PathBuf {
        let session = session.map_or("no-session".into(), |id| hash(id.as_bytes()));
        self.project(project).join(format!("{}-{session}.{EXTENSION}", plain(agent)))
    }

    fn project(&self, project: &Path) -> PathBuf {
        let project = project.canonicalize().unwrap_or_else(|_| project.into());
        let name = plain(&project.file_name().unwrap_or_default().to_string_lossy());
        self.0.join(format!("{name}-{}", hash(project.as_os_str().as_encoded_bytes())))
    }
}

/// The files of a journal: its own, then `NAME+2`, `NAME+3` and so on. A client that finds one in
/// use by another takes the next.
pub fn parts(journal: &Path) -> impl Iterator<Item = PathBuf> {
    let part = |number: u32| {
        let mut name = OsString::from(journal.file_stem().unwrap_or_default());
        name.push(format!("+{number}"));
        if let Some(extension) = journal.extension() {
            name.extend([".".as_ref(), extension]);
        }
        journal.with_file_name(name)
    };
    std::iter::once(journal.to_owned()).chain((2..).map(part))
}

pub fn last_written(journal: &Path) -> Option<SystemTime> {
    parts(journal).map_while(|part| part.metadata().ok()?.modified().ok()).max()
}

fn children(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let children = folder.read_dir().and_then(|list| list.map(|it| Ok(it?.path())).collect());
    match children {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        children => children.map_err(Error::reading(folder)),
    }
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// As much of a name as is safe in a file's.
fn plain(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut plain = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    plain.truncate(40);
    if plain.is_empty() { "unnamed".into() } else { plain }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_agent_cannot_choose_where_its_journal_goes() {
        let path = Store("/state".into()).path("/".as_ref(), "../../.ssh/Key+2", Some("../abc"));
        assert_eq!(path.parent().unwrap().parent().unwrap(), Path::new("/state"));
        assert!(path.file_name().unwrap().to_str().unwrap().starts_with("ssh-key-2-"));
    }

    #[test]
    fn names_stay_the_same_from_release_to_release() {
        // The first digits of `printf abc | sha256sum` and of `printf /no/such | sha256sum`.
        assert_eq!(
            Store("/state".into()).path("/no/such".as_ref(), "antigravity:print", Some("abc")),
            Path::new("/state/such-901f4a1bf63d4147/antigravity-print-ba7816bf8f01cfea.jsonl")
        );
    }
}
