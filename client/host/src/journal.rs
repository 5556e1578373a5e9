//! The journal: every raw message of a session, and the events that the client made of them.
//!
//! The [`Client`](crate::Client) writes it. This module finds journals and reads them back; the
//! format is described in `docs/review-past-turns.md`.
//!
//! ```no_run
//! use understudy_client::journal::{Archive, Store};
//!
//! for path in Store::of_user()?.journals(Some("/home/me/project".as_ref()))? {
//!     let archive = Archive::open(&path)?;
//!     for turn in archive.turns() {
//!         println!("{}: {} events", turn.prompt, archive.entries(turn)?.len());
//!     }
//! }
//! # Ok::<(), understudy_client::journal::Error>(())
//! ```

// The format.
mod format;
mod index;
mod store;

// Writing.
mod outlets;
mod recorder;
mod route;
mod secrets;
mod sink;
mod split;

// Reading.
mod archive;
mod entries;
mod faults;
mod history;
mod turns;

use std::io;
use std::path::{Path, PathBuf};

pub use archive::Archive;
pub use entries::{Entry, Line, Subject};
pub use faults::{Fault, Troubles};
pub use format::{Run, Stream};
pub(crate) use recorder::Recorder;
pub use store::Store;
pub use turns::Turn;

/// Why a journal cannot be found, read or written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no home folder to keep journals in")]
    NoHome,
    #[error("the journal `{}` cannot be read: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("the journal `{}` cannot be written: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("`{}` is not a journal: line 1 is no header with `\"journal\":1`", path.display())]
    Foreign { path: PathBuf },
    #[error(
        "`{}` is a journal of version {version}, and this release knows version {}; upgrade Understudy",
        path.display(),
        format::VERSION
    )]
    Newer { path: PathBuf, version: u64 },
}

impl Error {
    fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Read { path: path.to_owned(), cause }
    }

    fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Write { path: path.to_owned(), cause }
    }
}
