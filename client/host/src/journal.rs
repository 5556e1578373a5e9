//! The raw conversation, kept as a transcript that the other commands can check, import and replay.

mod secrets;

use std::fs::{DirBuilder, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::{Instant, SystemTime};

use serde::de::IgnoredAny;
use serde_json::json;
use understudy_client_core::{self as core, Settings};

use secrets::Secrets;

const BATCH_SIZE: usize = 128 << 10;

/// A line that grows past this is recorded in pieces, as text.
const MAX_LINE: usize = 256 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Client,
    Agent,
    Stderr,
}

pub struct Journal {
    /// `None` if the journal is off, or has failed.
    file: Option<(PathBuf, File)>,
    /// The header names the agent, so the lines wait until the handshake has, or has failed to.
    header: Option<serde_json::Value>,
    batch: Vec<u8>,
    /// The unfinished line of each stream.
    partial: [Vec<u8>; 3],
    secrets: Secrets,
    started: Instant,
    failure: Option<String>,
}

impl Journal {
    /// A journal that records nothing until it is opened.
    pub fn new(settings: &Settings) -> Self {
        let program = settings.agent.first().and_then(|program| program.rsplit('/').next());
        let header = json!({
            "transcript": 1,
            "agent": program,
            "version": "",
            "cwd": settings.cwd,
            "about": "The reference client's journal.",
            "files": {},
        });
        let (header, secrets, started) = (Some(header), Secrets::of(settings), Instant::now());
        Self {
            file: None,
            header,
            batch: Vec::new(),
            partial: Default::default(),
            secrets,
            started,
            failure: None,
        }
    }

    pub fn open(&mut self, setting: Option<&core::Journal>) {
        let opened = match setting {
            Some(core::Journal::Enabled(false)) => return,
            Some(core::Journal::File(path)) => create(path.into()),
            _ => default_path().and_then(create),
        };
        match opened {
            Ok(file) => self.file = Some(file),
            Err(failure) => self.failure = Some(failure),
        }
    }

    /// Keeps the secrets of a later `start` out as well.
    pub fn hide(&mut self, settings: &Settings) {
        self.secrets.add(settings);
    }

    pub fn has_failure(&self) -> bool {
        self.failure.is_some()
    }

    /// Why the journal stopped; given once.
    pub fn take_failure(&mut self) -> Option<String> {
        self.failure.take()
    }

    pub fn name_agent(&mut self, name: Option<&str>, version: Option<&str>) {
        if let Some(header) = &mut self.header {
            for (key, value) in [("agent", name), ("version", version)] {
                header[key] = value.map_or_else(|| header[key].clone(), Into::into);
            }
            self.write();
        }
    }

    /// Takes bytes that are split anywhere.
    pub fn record(&mut self, stream: Stream, bytes: &[u8]) {
        if self.file.is_none() {
            return;
        }
        let opening = self.opening(stream);
        let mut partial = std::mem::take(&mut self.partial[stream as usize]);
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', bytes) {
            if partial.is_empty() {
                self.line(stream, &opening, &bytes[start..end]);
            } else {
                partial.extend_from_slice(&bytes[start..end]);
                self.line(stream, &opening, &std::mem::take(&mut partial));
            }
            start = end + 1;
        }
        partial.extend_from_slice(&bytes[start..]);
        if partial.len() > MAX_LINE {
            self.line(stream, &opening, &std::mem::take(&mut partial));
        }
        self.partial[stream as usize] = partial;
        if self.batch.len() >= BATCH_SIZE {
            self.write();
        }
    }

    pub fn record_exit(&mut self, status: Option<ExitStatus>) {
        for stream in [Stream::Agent, Stream::Stderr] {
            if !self.partial[stream as usize].is_empty() {
                self.record(stream, b"\n");
            }
        }
        if let Some(exit) =
            status.and_then(|status| status.code().or(status.signal().map(|signal| -signal)))
        {
            let line = format!("{}\"exit\":{exit}}}\n", self.opening(Stream::Agent));
            self.batch.extend_from_slice(line.as_bytes());
        }
        self.write();
    }

    pub fn flush(&mut self) {
        if self.header.is_none() {
            self.write();
        }
    }

    fn opening(&self, stream: Stream) -> String {
        let from = ["client", "agent", "stderr"][stream as usize];
        format!(r#"{{"ms":{},"from":"{from}","#, self.started.elapsed().as_millis())
    }

    fn line(&mut self, stream: Stream, opening: &str, bytes: &[u8]) {
        let line =
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
        let line = self.secrets.remove(line, stream);
        let message = line.trim_ascii();
        self.batch.extend_from_slice(opening.as_bytes());
        if stream != Stream::Stderr
            && message.starts_with(['{', '['])
            && serde_json::from_str::<IgnoredAny>(message).is_ok()
        {
            self.batch.extend_from_slice(b"\"msg\":");
            self.batch.extend_from_slice(message.as_bytes());
        } else {
            self.batch.extend_from_slice(b"\"text\":");
            self.batch.extend_from_slice(
                json!(secrets::without_sign_in_links(&line)).to_string().as_bytes(),
            );
        }
        self.batch.extend_from_slice(b"}\n");
    }

    fn write(&mut self) {
        if let Some((path, file)) = &mut self.file {
            let header = self.header.take().map(|header| format!("{header}\n")).unwrap_or_default();
            if let Err(error) =
                file.write_all(header.as_bytes()).and_then(|()| file.write_all(&self.batch))
            {
                self.failure = Some(unwritable(path, &error));
                self.file = None;
            }
        }
        self.batch.clear();
        self.batch.shrink_to(4 * BATCH_SIZE);
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.record_exit(None);
    }
}

fn default_path() -> Result<PathBuf, String> {
    let state = dirs::state_dir()
        .or_else(dirs::data_local_dir)
        .ok_or("no journal is kept: there is no home folder")?;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    Ok(state.join(format!("understudy/journal/{now}-{}.jsonl", std::process::id())))
}

fn create(path: PathBuf) -> Result<(PathBuf, File), String> {
    let open = || {
        DirBuilder::new().recursive(true).mode(0o700).create(path.parent().unwrap_or(&path))?;
        let file =
            File::options().write(true).create(true).truncate(true).mode(0o600).open(&path)?;
        // An older file keeps its mode. A device's is not ours to change.
        if file.metadata()?.is_file() {
            file.set_permissions(Permissions::from_mode(0o600))?;
        }
        Ok(file)
    };
    match open() {
        Ok(file) => Ok((path, file)),
        Err(error) => Err(unwritable(&path, &error)),
    }
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("the journal `{}` cannot be written: {error}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_kept_as_they_came_however_they_are_split() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/journal.jsonl");
        let mut journal = Journal::new(&Settings::new(["/bin/agent"], "/p"));
        journal.open(Some(&core::Journal::File(path.to_str().unwrap().into())));
        for byte in "{\"a\": 1.50, \"é\":[]}\r\n[banner]\n{\"cut".bytes() {
            journal.record(Stream::Agent, &[byte]);
        }
        journal.record(Stream::Stderr, b"{}\n");
        journal.name_agent(None, Some("2"));
        journal.record_exit(Some(ExitStatus::from_raw(9)));

        let text = std::fs::read_to_string(&path).unwrap();
        assert!(
            text.starts_with(r#"{"transcript":1,"agent":"agent","version":"2","cwd":"/p","#),
            "{text}"
        );
        let lines: Vec<_> =
            text.lines().skip(1).map(|line| line.split_once(',').unwrap().1).collect();
        let expected = [
            r#""from":"agent","msg":{"a": 1.50, "é":[]}}"#,
            r#""from":"agent","text":"[banner]"}"#,
            r#""from":"stderr","text":"{}"}"#,
            r#""from":"agent","text":"{\"cut"}"#,
            r#""from":"agent","exit":-9}"#,
        ];
        assert_eq!(lines, expected);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}
