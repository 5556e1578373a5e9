//! The way out to the wire, through the guard.

use serde_json::Value;
use understudy_scenarios::Origin;
use understudy_scenarios::step::StandIn;
use understudy_scenarios::transcript::MAX_LINE_BYTES;

use super::{Agent, Flow};
use crate::Stage;
use crate::guard::Guard;

impl Agent<'_> {
    /// Whether the step that is being played is built in. A user's own profile may come from a stranger too.
    pub(super) fn is_trusted(&self) -> bool {
        let is_foreign = self.current.in_profile && self.profile.file.is_some();
        self.scenario.origin == Origin::BuiltIn && !is_foreign
    }

    /// The guard, unless the step is built in.
    pub(super) fn guard(&self) -> Option<Guard<'_>> {
        let stage = self.stage.as_ref().filter(|_| !self.is_trusted())?;
        Some(Guard { stage, options: &self.options })
    }

    pub(super) fn send(&mut self, mut message: Value, stand_in: Option<&StandIn>) -> Flow {
        self.make_safe(&mut message, stand_in)?;
        self.wire.send(&serde_json::to_vec(&message).unwrap_or_default());
        Ok(())
    }

    pub(super) fn send_raw(&mut self, raw: &Value) -> Flow {
        let mut bytes = match self.render(raw)? {
            Value::String(text) => text.into_bytes(),
            Value::Array(numbers) => {
                let byte =
                    |number: &Value| number.as_u64().and_then(|number| u8::try_from(number).ok());
                numbers
                    .iter()
                    .map(byte)
                    .collect::<Option<_>>()
                    .ok_or("`raw` bytes are from 0 to 255".to_owned())?
            }
            json => format!("{json}\n").into_bytes(),
        };
        if self.wire.unfinished_line().len() > MAX_LINE_BYTES {
            return Err(format!("a line may have at most {} MiB", MAX_LINE_BYTES >> 20).into());
        }
        if !self.is_trusted() {
            let lines = bytes.split_inclusive(|&byte| byte == b'\n').enumerate();
            let lines = lines.map(|(index, line)| self.safe_raw_line(line, index == 0));
            bytes = lines.collect::<Flow<Vec<_>>>()?.concat();
        }
        self.wire.send_raw(&bytes);
        Ok(())
    }

    fn safe_raw_line(&mut self, line: &[u8], continues_a_line: bool) -> Flow<Vec<u8>> {
        let cause = match self.raw_scan.after(line) {
            Ok(scan) => {
                self.raw_scan = scan;
                return Ok(line.to_vec());
            }
            Err(cause) => cause,
        };
        let start = if continues_a_line { self.wire.unfinished_line() } else { &[] };
        let whole = serde_json::from_slice::<Value>(line)
            .ok()
            .filter(|_| start.is_empty() && line.ends_with(b"\n"));
        let mut message = whole.filter(Value::is_object).ok_or(cause)?;
        // Some JSON readers take `Method` for `method`, which would carry a request past the guard.
        if let Some(fields) = message.as_object_mut() {
            fields.retain(|key, _| {
                key.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase())
            });
        }
        self.make_safe(&mut message, None)?;
        Ok([message.to_string().as_bytes(), &line[line.trim_ascii_end().len()..]].concat())
    }

    fn make_safe(&mut self, message: &mut Value, stand_in: Option<&StandIn>) -> Flow {
        if let Some(stage) = &self.stage {
            stage.anchor(message);
        }
        if self.is_trusted() {
            return Ok(());
        }
        // Before the client has named its folder there is no stage, and so no path that a message may name.
        let nowhere = || Stage::at("/dev/null/workspace".into(), "/dev/null".into());
        let stage = match &self.stage {
            Some(stage) => stage,
            None => &nowhere(),
        };
        Ok(Guard { stage, options: &self.options }.message(message, stand_in)?)
    }
}
