//! What has gone wrong lately, for a bug report (JOURNAL-4, JOURNAL-6).

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use understudy_client_core::{Event, Failure, Source, TurnStatus};

use super::archive::Part;
use super::{Archive, Error, Run, store};

/// How far from its end a journal is searched for the agent's stderr.
const STDERR_REACH: u64 = 4 << 20;

/// Something that went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Milliseconds since 1970.
    pub time: u64,
    /// `protocol`, `stdout`, `warning`, `act`, `turn` or `exit`.
    pub kind: &'static str,
    pub text: String,
    pub run: Run,
    pub journal: PathBuf,
}

/// The latest faults in some journals.
#[derive(Debug, Default)]
pub struct Troubles {
    /// Oldest first.
    pub faults: Vec<Fault>,
    /// The client that wrote last.
    pub run: Option<Run>,
    /// The last lines of stderr in its journal. Agents log much there that is no fault.
    pub stderr: Vec<String>,
    pub unreadable: Vec<Error>,
}

impl Troubles {
    /// The last `count` faults of `journals`, which start with the one written last.
    pub fn find(journals: &[PathBuf], count: usize) -> Self {
        let mut troubles = Self::default();
        for (number, journal) in journals.iter().enumerate() {
            // File times can be as coarse as two seconds.
            let oldest = troubles.faults.first().filter(|_| troubles.faults.len() == count);
            let oldest = oldest.map(|it| {
                SystemTime::UNIX_EPOCH + Duration::from_millis(it.time.saturating_sub(2000))
            });
            if oldest > store::last_written(journal) {
                break;
            }
            let mut read = troubles.add_faults(journal, count);
            if number == 0 {
                read = read.and_then(|()| troubles.add_last_words(journal, count));
            }
            troubles.unreadable.extend(read.err());
        }
        troubles
    }

    fn add_faults(&mut self, journal: &Path, count: usize) -> Result<(), Error> {
        for part in Part::open_all(journal)? {
            // Going backwards, a run's first line comes after its faults.
            let (mut found, mut undated) = (Vec::new(), Vec::new());
            for link in part.links() {
                let Some(note) = link?.note else { continue };
                if let Some(run) = note.run {
                    found.extend(undated.drain(..).map(|(ms, (kind, text))| {
                        let (time, journal) = (run.started.saturating_add(ms), part.path.clone());
                        Fault { time, kind, text, run: run.clone(), journal }
                    }));
                } else if undated.len() < count {
                    undated.extend(note.event.as_ref().and_then(describe).map(|it| (note.ms, it)));
                }
                if found.len() >= count {
                    break;
                }
            }
            self.faults.extend(found.into_iter().rev());
        }
        self.faults.sort_by_key(|fault| fault.time);
        self.faults.drain(..self.faults.len().saturating_sub(count));
        Ok(())
    }

    fn add_last_words(&mut self, journal: &Path, count: usize) -> Result<(), Error> {
        let archive = Archive::open(journal)?;
        self.run = archive.run().cloned();
        for event in archive.last_events(STDERR_REACH)? {
            if let Event::Diagnostic { source: Source::Stderr, text } = event {
                self.stderr.push(text);
            }
        }
        self.stderr.drain(..self.stderr.len().saturating_sub(count));
        Ok(())
    }
}

/// The kind and the words of an event that is a fault.
pub fn describe(event: &Event) -> Option<(&'static str, String)> {
    Some(match event {
        Event::Diagnostic { source: Source::Protocol, text } => ("protocol", text.clone()),
        Event::Diagnostic { source: Source::Stdout, text } => ("stdout", text.clone()),
        Event::Warning { message, .. } => ("warning", message.clone()),
        Event::Done { act, error: Some(error), .. } => {
            ("act", format!("{act}: {}", in_full(error)))
        }
        Event::TurnEnded(end) if matches!(end.status, TurnStatus::Failed | TurnStatus::Limited) => {
            ("turn", end.error.as_ref().map_or("The turn failed".into(), in_full))
        }
        // Several agents outlive their stdin, and are sent SIGTERM at every ordinary end.
        Event::Exited { exit, stderr }
            if exit.code != Some(0) && exit.signal.as_deref() != Some("SIGTERM") =>
        {
            let stderr = stderr.as_ref().map(|lines| format!(":\n{lines}")).unwrap_or_default();
            ("exit", format!("The agent exited with {exit}{stderr}"))
        }
        _ => return None,
    })
}

fn in_full(error: &Failure) -> String {
    let code = error.code.map(|code| format!(" (code {code})")).unwrap_or_default();
    let data = error.data.as_ref().map(|data| format!(" {data}")).unwrap_or_default();
    format!("{error}{code}{data}")
}
