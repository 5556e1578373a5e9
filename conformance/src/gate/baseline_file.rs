//! The baseline on disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use understudy_reports::Baseline;
use understudy_scenarios::{Error, line_of_yaml, unknown};

use crate::{corpus_version, rules};

/// Reads it. One that is about to be written may be missing or empty, and may name rules that no longer exist.
pub fn read(path: &Path, to_write: bool) -> Result<Baseline, Error> {
    let name = path.display().to_string();
    let text = match fs::read_to_string(path) {
        Ok(text) => text,
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(Error::new(&name, None, format!("cannot read it: {error}")));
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
    // The folder is what is locked, since the file is replaced.
    let lock = fs::create_dir_all(folder).and_then(|()| File::open(folder)).map_err(failed)?;
    lock.lock().map_err(failed)?;
    let mut baseline = read(path, true)?;
    change(&mut baseline);
    let replace = || {
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.write_all(baseline.to_yaml().as_bytes())?;
        if let Ok(old) = fs::metadata(&target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&target)?;
        Ok(())
    };
    Ok(replace().map_err(failed)?)
}
