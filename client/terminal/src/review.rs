//! `understudy review`: a session's past turns, on the screen or as text.
//!
//! It only arranges and draws the events that the client put in its journal.

mod app;
mod diff_tool;
mod group;
mod print;
mod sessions;
mod sheet;
mod turns;
mod view;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use understudy_client::journal::{self, Archive, Entry, Store};

use crate::screen;
pub use turns::timestamp;
use view::View;

/// What to show, and how.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// A session's id or a journal's path. Without it, the project's latest session.
    pub session: Option<String>,
    /// The folder whose sessions are meant.
    pub project: PathBuf,
    /// The sessions of every folder are meant.
    pub everywhere: bool,
    /// Lists sessions in place of turns.
    pub list: bool,
    /// Shows this turn's events. 0 is what belongs to no turn.
    pub turn: Option<usize>,
    pub format: Format,
    /// The command that shows a diff.
    pub diff_tool: Option<Vec<String>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    /// The screen if there is a terminal, and plain text if not.
    #[default]
    Automatic,
    Plain,
    Json,
    /// Only the path of each journal.
    Path,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Journal(#[from] journal::Error),
    #[error("no session of `{}` has a journal; `understudy review --list --all` lists those of other folders", .0.display())]
    NoSessionHere(PathBuf),
    #[error("`{}` has no journal of a turn yet; `understudy chat` keeps one for each session", .0.display())]
    NoSession(PathBuf),
    #[error(
        "`{0}` is neither a file nor a session that has a journal; `understudy review --list --all` lists them"
    )]
    Unknown(String),
    #[error("there is no turn {asked}: the session has {last}")]
    NoTurn { asked: usize, last: usize },
    #[error("cannot use the terminal or standard output: {0}")]
    Io(#[from] io::Error),
}

/// Shows it on this process's standard streams. `warn` is told of each thing that had to be left out.
pub fn run(options: &Options, mut warn: impl FnMut(&str)) -> Result<(), Error> {
    let is_drawn = options.format == Format::Automatic && screen::is_available();
    let mut out = BufWriter::new(io::stdout());
    let printed = if options.list {
        let sessions = sessions::list(&journals(options)?, &mut warn);
        if is_drawn && !sessions.is_empty() {
            return app::run(vec![View::sessions("Sessions", sessions)], options);
        }
        print::sessions(&mut out, &sessions, options.format)
    } else {
        let archive = match find(options, &mut warn) {
            // A chat by an alias, or with the mock, has a folder of its own.
            Err(error @ Error::NoSessionHere(_)) if is_drawn => {
                let others = sessions::list(&Store::of_user()?.journals(None)?, &mut warn);
                let title = "Sessions of other folders";
                let list = Some(others).filter(|others| !others.is_empty()).ok_or(error)?;
                return app::run(vec![View::sessions(title, list)], options);
            }
            found => found?,
        };
        archive.damage().iter().for_each(|damage| warn(damage));
        if is_drawn {
            let events = options.turn.map(|number| View::events(&archive, number)).transpose()?;
            let turns = View::turns(archive, options.turn);
            return app::run([turns].into_iter().chain(events).collect(), options);
        }
        match (options.format, options.turn) {
            (Format::Path, _) => print::path(&mut out, archive.path()),
            (format, None) => print::turns(&mut out, &archive, format),
            (format, Some(number)) => print::events(&mut out, &archive, number, format),
        }
    };
    match printed.and_then(|()| Ok(out.flush()?)) {
        // Whoever read our output has seen enough, as with `| head`.
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}

/// The journal of a session, by its id or its path.
pub fn locate(session: &str, project: &Path) -> Result<PathBuf, Error> {
    if Path::new(session).is_file() {
        return Ok(session.into());
    }
    Store::of_user()?.find(session, project)?.ok_or_else(|| Error::Unknown(session.into()))
}

fn journals(options: &Options) -> Result<Vec<PathBuf>, Error> {
    Ok(Store::of_user()?.journals((!options.everywhere).then_some(&options.project))?)
}

fn find(options: &Options, warn: &mut impl FnMut(&str)) -> Result<Archive, Error> {
    if let Some(session) = &options.session {
        return Ok(Archive::open(&locate(session, &options.project)?)?);
    }
    let journals = journals(options)?;
    let latest = sessions::with_turns(&journals, warn).next();
    latest.ok_or_else(|| match Store::of_user() {
        Ok(store) if options.everywhere => Error::NoSession(store.folder().into()),
        _ => Error::NoSessionHere(options.project.clone()),
    })
}

/// What happened in the turn with this number, or for 0 outside every turn.
fn entries(archive: &Archive, number: usize) -> Result<Vec<Entry>, Error> {
    let Some(at) = number.checked_sub(1) else { return Ok(archive.entries_outside_turns()?) };
    let missing = || Error::NoTurn { asked: number, last: archive.turns().len() };
    Ok(archive.entries(archive.turns().get(at).ok_or_else(missing)?)?)
}

fn workspace(archive: &Archive) -> &str {
    archive.run().map_or("", |run| &run.cwd)
}
