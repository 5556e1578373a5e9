//! The baseline on disk.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use understudy_reports::Baseline;
use understudy_scenarios::output::Output;
use understudy_scenarios::{Error, line_of_yaml, read_yaml, unknown};

use crate::{corpus_version, rules};

/// Reads it. One that is about to be written may be missing or empty, and may name rules that no longer exist.
pub fn read(path: &Path, to_write: bool) -> Result<Baseline, Error> {
    let name = path.display().to_string();
    let text = match File::open(path) {
        Ok(file) => read_yaml(&name, file)?,
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(Error::unreadable(&name, error));
        }
        Err(_) if to_write => String::new(),
        Err(_) => return Err(Error::new(&name, None, "no such file; --write-baseline makes it")),
    };
    if to_write && text.trim().is_empty() {
        return Ok(Baseline::default());
    }
    let check_rule = |id: &str| {
        let is_unknown = !to_write && rules::get(id).is_none();
        is_unknown.then(|| unknown("rule", id, rules::all().map(|(id, _)| id)))
    };
    let baseline = Baseline::from_yaml(&name, &text, check_rule)?;
    match baseline.corpus.and_then(corpus_version::check) {
        Some(cause) => Err(Error::new(&name, line_of_yaml(&text, &["corpus".into()]), cause)),
        None => Ok(baseline),
    }
}

/// Changes it in one step. Shards and nextest's processes may do so at the same time.
pub fn update(path: &Path, change: impl FnOnce(&mut Baseline)) -> Result<(), crate::Error> {
    let failed = |source| understudy_reports::Error { path: path.to_owned(), source };
    let target = path.canonicalize().or_else(|_| std::path::absolute(path)).map_err(failed)?;
    let folder = target.parent().unwrap_or(&target);
    let _lock = fs::create_dir_all(folder).and_then(|()| lock(folder)).map_err(failed)?;
    let mut baseline = read(path, true)?;
    change(&mut baseline);
    let yaml = baseline.to_yaml();
    let draft = Output::replacing(&target).and_then(|draft| draft.holding(&[yaml.as_bytes()]));
    draft.and_then(Output::finish).map_err(failed)?;
    Ok(())
}

/// The baseline cannot hold the lock, since it is replaced. Its folder does, except on Windows, which locks only files.
fn lock(folder: &Path) -> io::Result<File> {
    let holder = if cfg!(windows) {
        let file = std::env::temp_dir().join("understudy-baselines.lock");
        File::options().read(true).append(true).create(true).open(file)?
    } else {
        File::open(folder)?
    };
    holder.lock()?;
    Ok(holder)
}
