//! Tells the messages from the other objects in a log, and collects them.

use std::collections::VecDeque;
use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::fields::Fields;
use super::methods;
use super::prefix::{Clock, Marker};
use super::tally::Tally;
use super::{Body, Entry, Fidelity, MAX_DEPTH, MAX_LITERAL_DEPTH, Message, formats};
use crate::step::{PROMPT, UPDATE};
use crate::transcript::{Header, Side};

pub const CUT: &str = "skipped a message that is cut short or damaged";
pub const PROSE: &str = "skipped text that is not a message";
pub const OTHER_JSON: &str = "skipped an object that is not an ACP message";
const SHORTENED: &str = "a message has parts left out";

/// Strings that stand for a value that was taken out.
static ELLIPSES: LazyLock<[Finder; 2]> = LazyLock::new(|| ["\"...\"", "\"…\""].map(Finder::new));

/// An entry whose side or id may be still to find.
pub struct Found {
    pub entry: Entry,
    pub marker: Marker,
    pub lacks_id: bool,
}

#[derive(Default)]
pub struct Finds {
    pub queue: VecDeque<Found>,
    pub header: Header,
    pub tally: Tally,
    pub failure: Option<(usize, String)>,
    /// How to get a log with messages from the program that wrote this one.
    pub advice: Option<&'static str>,
    /// These four describe the place that is being read.
    pub line: usize,
    pub marker: Marker,
    pub clock: Clock,
    /// The line starts with a time, and so is a logger's.
    pub is_timed: bool,
    /// For updates that a log gives without their session.
    pub session: Option<String>,
    has_gap: bool,
    /// The last message had `jsonrpc`.
    has_envelopes: bool,
}

impl Finds {
    /// `label` is the text in front of the object, and `is_alone` whether it starts its line.
    pub fn object(
        &mut self,
        json: &str,
        fields: &Fields,
        fidelity: Fidelity,
        label: &str,
        is_alone: bool,
    ) {
        if fidelity == Fidelity::Shortened && !fields.is_empty() {
            self.tally.add(SHORTENED, self.line);
        }
        let is_used = formats::record(self, json, fields, fidelity)
            || self.whole(json, fields, fidelity)
            || self.bare(json, fields, fidelity, label, is_alone)
            || self.wrapped(fields, fidelity, 0);
        match is_used {
            true => {}
            false if self.is_timed => {}
            false if fields.is_empty() => self.lose(PROSE),
            false => self.tally.add(OTHER_JSON, self.line),
        }
    }

    /// A JSON-RPC message, with or without its `jsonrpc`.
    fn whole(&mut self, json: &str, fields: &Fields, fidelity: Fidelity) -> bool {
        let has = |key| fields.has(key);
        let is_call = fields.get("method").is_some_and(|method| method.starts_with('"'));
        let is_answer = has("id") && (has("result") || has("error"));
        let is_enveloped = has("jsonrpc");
        let is_message = match is_enveloped {
            true => has("id") || has("method") || has("result") || has("error"),
            false if is_call => {
                let method = fields.text("method").unwrap_or_default();
                (has("params") || has("id") && fidelity == Fidelity::Exact)
                    && (method.starts_with('_') || methods::sender(&method).is_some())
            }
            false => is_answer && fields.len() == 2,
        };
        if !is_message {
            return false;
        }
        // Among whole messages, one without `jsonrpc` was sent so. Elsewhere the writer has dropped it.
        if is_enveloped || self.has_envelopes && !self.has_gap && fidelity == Fidelity::Exact {
            self.has_envelopes = true;
            let message = Message::with_fields(json, fields);
            let is_edited = ELLIPSES.iter().any(|it| it.find(json.as_bytes()).is_some())
                && message.chunk().is_none();
            let fidelity = fidelity.max(if is_edited { Fidelity::Lossy } else { Fidelity::Exact });
            self.push(None, Body::Message(message), fidelity);
        } else {
            self.has_envelopes = false;
            let parts =
                ["id", "method", "params", "result", "error"].map(|key| (key, fields.get(key)));
            let message = self.rebuilt(None, &parts, fidelity.max(Fidelity::Lossy));
            message.lacks_id =
                !has("id") && methods::is_request(&fields.text("method").unwrap_or_default());
        }
        true
    }

    /// Params or a result on their own, which the label or their shape has to name.
    fn bare(
        &mut self,
        json: &str,
        fields: &Fields,
        fidelity: Fidelity,
        label: &str,
        is_alone: bool,
    ) -> bool {
        let is_name = |c: char| c.is_alphanumeric() || "_/$-".contains(c);
        let named = label
            .split(|c| !is_name(c))
            .find(|word| word.contains('/') && methods::sender(word).is_some())
            // A log of whole messages names methods only in its other lines.
            .filter(|_| !self.has_envelopes || self.has_gap);
        // avante.nvim labels every call so, extensions too.
        let stated = label.trim().strip_prefix("method: ").filter(|name| name.chars().all(is_name));
        let is_params =
            fields.has("cwd") || fields.has("sessionId") && !matches!(named, Some("session/new"));
        let method = stated
            .or(methods::called_with(fields).filter(|_| is_alone || named.is_some()))
            .or(named.filter(|_| is_params));
        let fidelity = fidelity.max(Fidelity::Lossy);
        if let Some(method) = method {
            self.session = fields.get("sessionId").map(str::to_owned).or(self.session.take());
            self.call(stated.map(|_| Side::Agent), method, json, fidelity);
        } else if !is_alone && named.is_none() {
            return false;
        } else if fields.has("sessionUpdate") {
            self.update(json, fidelity);
        } else if fields.has("agentCapabilities")
            || methods::answered_by(fields)
                .is_some_and(|method| Some(method) == named || method == PROMPT)
        {
            self.rebuilt(None, &[("result", Some(json))], fidelity).lacks_id = true;
        } else {
            return false;
        }
        // Only a logger writes every message so. A person picks a few.
        if let Some(found) = self.queue.back_mut().filter(|_| stated.is_none()) {
            found.entry.follows_gap = true;
        }
        true
    }

    /// Messages inside a logger's own record, as objects or as strings.
    fn wrapped(&mut self, fields: &Fields, fidelity: Fidelity, depth: usize) -> bool {
        let text_of = |keys: &[&str]| keys.iter().find_map(|key| fields.text(key));
        let direction =
            ["direction", ":direction", "dir", "from", "sender", "side", "source", "stream"];
        if let Some(direction) = text_of(&direction).or_else(|| text_of(&["type", "event"])) {
            if direction.eq_ignore_ascii_case("stderr") {
                return false;
            }
            self.marker = Marker::of(&direction);
        }
        text_of(&["time", "timestamp", "ts"]).map(|time| self.clock.observe(&time));
        let mut is_used = false;
        for json in fields.values().filter(|json| json.contains("jsonrpc") && depth < 3) {
            is_used |= self.inner(json, fidelity, depth + 1);
        }
        is_used
    }

    fn inner(&mut self, json: &str, fidelity: Fidelity, depth: usize) -> bool {
        if let Ok(text) = serde_json::from_str::<String>(json) {
            let (prefix, rest) = text.split_at(text.find('{').unwrap_or_default());
            if Marker::of(prefix) != Marker::NONE {
                self.marker = Marker::of(prefix);
            }
            let objects = rest.lines().filter_map(Fields::at_start);
            return objects.filter(|(json, fields)| self.whole(json, fields, fidelity)).count() > 0;
        }
        let items: Vec<&serde_json::value::RawValue> =
            serde_json::from_str(json).unwrap_or_default();
        let objects =
            items.iter().map(|item| item.get()).chain([json]).filter_map(Fields::at_start);
        let is_used = |(json, fields): &(&str, Fields)| {
            self.whole(json, fields, fidelity) || self.wrapped(fields, fidelity, depth)
        };
        objects.filter(is_used).count() > 0
    }

    /// A call that the log gives without an id.
    pub fn call(&mut self, from: Option<Side>, method: &str, params: &str, fidelity: Fidelity) {
        let name = format!("\"{method}\"");
        let parts = [("method", Some(&*name)), ("params", Some(params))];
        self.rebuilt(from, &parts, fidelity).lacks_id = methods::is_request(method);
    }

    pub fn update(&mut self, update: &str, fidelity: Fidelity) {
        let session = self.session.as_ref().map(|id| format!(r#""sessionId":{id},"#));
        let params = format!(r#"{{{}"update":{update}}}"#, session.unwrap_or_default());
        self.call(Some(Side::Agent), UPDATE, &params, fidelity);
    }

    pub fn rebuilt(
        &mut self,
        from: Option<Side>,
        parts: &[(&str, Option<&str>)],
        fidelity: Fidelity,
    ) -> &mut Found {
        self.push(from, Body::Message(Message::of_parts(parts)), fidelity.max(Fidelity::Rewrapped))
    }

    pub fn push(&mut self, from: Option<Side>, body: Body, fidelity: Fidelity) -> &mut Found {
        if matches!(&body, Body::Message(message) if message.is_too_deep()) {
            self.refuse_depth();
        }
        let entry = Entry {
            line: self.line,
            ms: self.clock.ms(),
            from: from.unwrap_or(Side::Agent),
            is_side_certain: from.is_some(),
            body,
            fidelity,
            follows_gap: from != Some(Side::Stderr) && std::mem::take(&mut self.has_gap),
            flaw: None,
        };
        self.queue.push_back(Found { entry, marker: self.marker, lacks_id: false });
        let last = self.queue.len() - 1;
        &mut self.queue[last]
    }

    pub fn text(&mut self, from: Side, line: &str) {
        self.push(Some(from), Body::Text(line.into()), Fidelity::Exact);
    }

    /// Skips something that messages may be missing behind.
    pub fn lose(&mut self, what: &'static str) {
        self.tally.add(what, self.line);
        self.has_gap = true;
    }

    pub fn refuse_depth(&mut self) {
        self.refuse(format!("a message may nest at most {MAX_DEPTH} deep, or {MAX_LITERAL_DEPTH} if it is not one line of JSON"));
    }

    pub fn refuse(&mut self, cause: String) {
        self.failure.get_or_insert((self.line, cause));
    }
}
