//! Long runs of notifications, sent without building each one.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::ops::Range;

use serde_json::{Map, Value};
use understudy_scenarios::step::{Action, Step};
use understudy_scenarios::{Origin, template};

use super::{Agent, Flow, Stop};

/// Stands for `n` in a rehearsal, to be found again in the bytes.
const PLACEHOLDER: u64 = 918_273_645_546_372_819;

/// How often a long run looks for a cancel or a signal.
const LINES_BETWEEN_LOOKS: usize = 512;

impl<'a> Agent<'a> {
    pub(super) fn repeat(&mut self, times: u64, steps: &'a [Step]) -> Flow {
        let can_copy = only_prints_n(steps);
        let round = |n: u64| Map::from_iter([("n".to_owned(), n.into())]);
        for n in 1..=times {
            let effects = self.effects;
            self.with_frame(round(n), |agent| agent.play_steps(steps))?;
            if can_copy && effects == self.effects && n < times {
                // That round changed nothing, so the rest differ from it only in their number.
                self.wire.rehearsal = Some(Vec::new());
                let rehearsed =
                    self.with_frame(round(PLACEHOLDER), |agent| agent.play_steps(steps));
                let lines = self.wire.rehearsal.take().unwrap_or_default();
                return rehearsed.and_then(|()| self.send_copies(&lines, n + 1..times + 1));
            }
        }
        Ok(())
    }

    fn send_copies(&mut self, lines: &[Vec<u8>], rounds: Range<u64>) -> Flow {
        let placeholder = PLACEHOLDER.to_string();
        let lines: Vec<_> = lines.iter().map(|line| String::from_utf8_lossy(line)).collect();
        let lines: Vec<Vec<&str>> =
            lines.iter().map(|line| line.split(&placeholder).collect()).collect();
        let mut json = Vec::new();
        for (sent, n) in rounds.enumerate() {
            for pieces in &lines {
                json.clear();
                json.extend_from_slice(pieces[0].as_bytes());
                for piece in &pieces[1..] {
                    let _ = write!(json, "{n}{piece}");
                }
                self.wire.send(&json);
            }
            self.look_up(sent)?;
        }
        Ok(())
    }

    /// Text chunks name no file and run nothing, so they need no guard.
    pub(super) fn send_recorded(&mut self, spans: &[Range<u64>]) -> Flow {
        let Origin::Transcript { path, .. } = &self.scenario.origin else { return Ok(()) };
        let unreadable = |error: std::io::Error| format!("cannot read it again: {error}");
        let length =
            spans.first().zip(spans.last()).map_or(0, |(first, last)| last.end - first.start);
        let mut file = BufReader::with_capacity(
            length.min(128 << 10) as usize,
            File::open(path).map_err(unreadable)?,
        );
        let is_renamed = self.relocation.renames_sessions();
        let (mut json, mut position) = (Vec::new(), 0);
        for (sent, span) in spans.iter().enumerate() {
            json.resize((span.end - span.start) as usize, 0);
            file.seek_relative((span.start - position) as i64)
                .and_then(|()| file.read_exact(&mut json))
                .map_err(unreadable)?;
            position = span.end;
            if is_renamed {
                let message = self
                    .render(&serde_json::from_slice(&json).map_err(|error| error.to_string())?)?;
                self.wire.send(message.to_string().as_bytes());
            } else {
                self.wire.send(&self.relocation.json(json.trim_ascii()));
            }
            self.look_up(sent + 1)?;
        }
        Ok(())
    }

    fn look_up(&mut self, sent: usize) -> Flow {
        if !sent.is_multiple_of(LINES_BETWEEN_LOOKS) {
            return Ok(());
        }
        if self.wire.is_output_closed() { Err(Stop::Closed) } else { self.take_arrivals() }
    }
}

/// Whether the steps do no more with `n` than write it out.
fn only_prints_n(steps: &[Step]) -> bool {
    let only_prints = |value: &Value| {
        let reads_n = |source: &str| {
            template::variables(source).is_ok_and(|names| names.iter().any(|name| name == "n"))
        };
        template::expressions(value)
            .is_ok_and(|all| all.into_iter().all(|source| source == "n" || !reads_n(source)))
    };
    steps.iter().all(|step| match &step.action {
        _ if step.condition.is_some() || step.session.is_some() => false,
        Action::Send(message) => message.params.iter().all(only_prints),
        Action::Manner(manner) => manner.arguments.values().all(only_prints),
        _ => false,
    })
}
