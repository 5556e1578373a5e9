//! Gives a replayed transcript the pace at which it was recorded.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use crate::step::{Action, MAX_PAUSE_MILLISECONDS, Step};
use crate::transcript::{Reader, Side};
use crate::{Error, Origin, Place, Scenario};

/// The time that the agent took before one of its lines.
struct Gap {
    line: usize,
    offset: u64,
    milliseconds: u64,
}

impl Scenario {
    /// Puts a pause before each of the agent's lines, as long as the time since the line before it. The client
    /// takes its own time. A YAML scenario has its pauses written out, and stays as it is.
    pub fn keep_timing(&mut self) -> Result<(), Error> {
        let Origin::Transcript { path, .. } = &self.origin else { return Ok(()) };
        let gaps = gaps(path, &self.file)?;
        let pause = |gap: &Gap| {
            Step::new(Place::Line(gap.line), Action::Pause { milliseconds: gap.milliseconds })
        };
        let mut gaps = gaps.iter().peekable();
        for step in std::mem::take(&mut self.steps) {
            match (&step.action, &step.place) {
                (Action::Recorded(spans), _) => {
                    for span in spans {
                        self.steps.extend(
                            std::iter::from_fn(|| gaps.next_if(|gap| gap.offset <= span.start))
                                .map(pause),
                        );
                        match self.steps.last_mut() {
                            Some(Step { action: Action::Recorded(run), .. }) => {
                                run.push(span.clone())
                            }
                            _ => self.steps.push(Step::new(
                                step.place.clone(),
                                Action::Recorded(vec![span.clone()]),
                            )),
                        }
                    }
                    continue;
                }
                // The time before this exit is the user's, who left the editor open.
                (Action::Exit { on_close: true, .. }, _) => {}
                (_, Place::Line(line)) => {
                    self.steps.extend(
                        std::iter::from_fn(|| gaps.next_if(|gap| gap.line <= *line)).map(pause),
                    );
                }
                _ => {}
            }
            self.steps.push(step);
        }
        Ok(())
    }
}

fn gaps(path: &Path, name: &str) -> Result<Vec<Gap>, Error> {
    let file = File::open(path).map_err(|error| Error::unreadable(name, error))?;
    let (mut reader, _) = Reader::open(name, BufReader::new(file))?;
    let (mut gaps, mut previous) = (Vec::new(), None);
    while let Some(line) = reader.next_line()? {
        let entry = line.entry()?;
        let now = entry.ms.round() as u64;
        let milliseconds =
            now.saturating_sub(previous.replace(now).unwrap_or(now)).min(MAX_PAUSE_MILLISECONDS);
        if entry.from != Side::Client && milliseconds > 0 {
            gaps.push(Gap { line: line.number, offset: line.offset, milliseconds });
        }
    }
    Ok(gaps)
}
