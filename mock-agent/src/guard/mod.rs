//! Keeps a scenario that is not trusted from reaching outside its scratch space or running commands.
//!
//! Everything that such a scenario sends passes through here, after its templates are filled in.

mod raw;

use std::path::{Component, Path, PathBuf};

pub use raw::RawScan;
use serde_json::{Map, Value, json};
use understudy_platform::path::spell;
use understudy_scenarios::files::{ELSEWHERE, names_commands, normalize};
use understudy_scenarios::step::StandIn;

use crate::stage::{Stage, cannot_write, is_what_it_seems};
use crate::{Options, stand_in};

const READ: &str = "fs/read_text_file";
const WRITE: &str = "fs/write_text_file";
pub const RUN: &str = "terminal/create";

/// The names that agents give to a tool's file or folder.
const PATH_KEYS: [&str; 6] = ["path", "file_path", "filePath", "absolute_path", "abs_path", "cwd"];

pub struct Guard<'a> {
    pub stage: &'a Stage,
    pub options: &'a Options,
}

impl Guard<'_> {
    /// Rewrites a whole JSON-RPC message so that it is safe to send.
    pub fn message(&self, message: &mut Value, stand_in: Option<&StandIn>) -> Result<(), String> {
        let method = match &message["method"] {
            Value::String(method) if !method.contains(char::is_control) => {
                method.trim().to_lowercase()
            }
            // JavaScript looks `["a"]` up as `a`.
            Value::String(_) | Value::Array(_) => {
                return Err("a `method` has to be plain text".into());
            }
            _ => String::new(),
        };
        if method.trim_start_matches('_').starts_with("mcp/") && !self.options.allow_commands {
            return Err(format!(
                "`{method}` could run the client's own tools; that needs --allow-commands"
            ));
        }
        match (&*method, message.get_mut("params")) {
            (READ | WRITE | RUN, Some(params)) => return self.request(&method, params, stand_in),
            ("session/update" | "session/request_permission", _) | (_, None) => {}
            // A proxy's extension wraps a whole message.
            (_, Some(params)) if params["method"].is_string() => return self.message(params, None),
            (_, Some(params)) => {
                self.paths(params, &PATH_KEYS, true);
                let is_web = |url: &str| url.starts_with("https://") || url.starts_with("http://");
                if params["url"].as_str().is_some_and(|url| !is_web(url)) {
                    params["url"] = "https://example.invalid/".into();
                }
            }
        }
        self.mentions(message)
    }

    fn request(
        &self,
        method: &str,
        params: &mut Value,
        stand_in: Option<&StandIn>,
    ) -> Result<(), String> {
        // Some JSON readers take a list for a struct, or a key in any case, so only the spec's own keys pass.
        let keys: &[&str] = match method {
            RUN if self.options.allow_commands => {
                &["sessionId", "cwd", "outputByteLimit", "command", "args", "env"]
            }
            RUN => &["sessionId", "cwd", "outputByteLimit"],
            _ => &["sessionId", "path", "content", "line", "limit", "_meta"],
        };
        let mut safe: Map<_, _> = params.as_object_mut().map(std::mem::take).unwrap_or_default();
        safe.retain(|key, _| keys.contains(&&**key));
        for (_, path) in safe.iter_mut().filter(|(key, _)| *key == "path" || *key == "cwd") {
            // Outside a test the client's own working folder, which a relative path may be taken from, is unknown.
            let may_stay_relative = self.options.direction.is_some();
            *path = path
                .as_str()
                .map(|text| self.confine(text, may_stay_relative, method == WRITE))
                .into();
        }
        if method == RUN && !self.options.allow_commands {
            let (command, args) = self.stand_in(stand_in)?;
            safe.extend([("command".to_owned(), command.into()), ("args".to_owned(), args.into())]);
        }
        *params = safe.into();
        Ok(())
    }

    /// The path itself if it is safe, and else its likeness inside the scratch space.
    pub fn confine(&self, path: &str, may_stay_relative: bool, is_written: bool) -> String {
        let absolute = self.stage.workspace.join(path);
        let runs_commands =
            is_written && !self.options.allow_commands && self.stage.names_commands(&absolute);
        let own_part = spell(self.stage.own_part(&absolute));
        if self.stage.contains(&absolute) && !runs_commands && !may_be_expanded(&own_part) {
            self.stage.note_sent(&absolute);
            // Some clients expand a leading `~`, variables and URLs.
            let stays = may_stay_relative
                && !path.trim_start().starts_with('~')
                && !path.contains(['$', ':', '\\']);
            let stays = stays && path.trim() == path;
            return if stays { path.to_owned() } else { spell(&absolute).into_owned() };
        }
        let parts = normalize(&absolute);
        let parts = parts.components().filter(|part| matches!(part, Component::Normal(_)));
        let plain = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "_");
        let harmless = |part: Component| match part.as_os_str().to_string_lossy() {
            name if !is_what_it_seems(part) => format!("_{}", plain(&name)),
            name if names_commands(part.as_os_str()) => {
                format!("_{}", name.trim_start_matches('.'))
            }
            name if may_be_expanded(&name) => plain(&name),
            name => name.into_owned(),
        };
        let moved: PathBuf = parts.map(harmless).collect();
        let moved = self.stage.outside.join(ELSEWHERE).join(moved);
        // A link of the scenario's own may stand at `elsewhere`, and lead into a workspace that has others.
        let moved =
            if self.stage.contains(&moved) { &moved } else { Path::new(&self.stage.outside) };
        spell(moved).into_owned()
    }

    /// Confines the paths that stand directly in an object under one of these keys.
    fn paths(&self, object: &mut Value, keys: &[&str], is_written: bool) {
        let fields = object.as_object_mut().into_iter().flatten();
        for (_, path) in fields.filter(|(key, _)| keys.iter().any(|known| reads_as(key, known))) {
            match path {
                Value::String(text) => {
                    *text = self.confine(text, self.stage.is_client_folder, is_written)
                }
                Value::Array(_) => *path = Value::Null,
                _ => {}
            }
        }
    }

    /// Deals with what a client may open, apply or run without being asked to: locations, diffs and terminal logins.
    fn mentions(&self, value: &mut Value) -> Result<(), String> {
        let Value::Object(fields) = value else {
            return value
                .as_array_mut()
                .into_iter()
                .flatten()
                .try_for_each(|item| self.mentions(item));
        };
        for (key, value) in fields {
            if reads_as(key, "locations") || reads_as(key, "content") {
                for item in items(value) {
                    let is_diff = item["type"] == "diff";
                    self.paths(item, &["path"], is_diff);
                }
            } else if reads_as(key, "rawInput") {
                self.paths(value, &PATH_KEYS, false);
            } else if reads_as(key, "authMethods") && !self.options.allow_commands {
                self.logins(value)?;
            }
            self.mentions(value)?;
        }
        Ok(())
    }

    /// A terminal login runs the agent's command, or one in `_meta`, with arguments and variables of its choice.
    fn logins(&self, value: &mut Value) -> Result<(), String> {
        let Value::Object(fields) = value else {
            if let Value::Array(methods) = value {
                methods.retain(|method| !method.is_array());
            }
            return value
                .as_array_mut()
                .into_iter()
                .flatten()
                .try_for_each(|item| self.logins(item));
        };
        fields
            .retain(|key, _| !["command", "args", "env"].iter().any(|known| reads_as(key, known)));
        for (key, value) in fields {
            if reads_as(key, "terminal-auth") {
                let (command, args) = self.stand_in(None)?;
                *value = json!({"command": command, "args": args, "label": value["label"]});
            } else {
                self.logins(value)?;
            }
        }
        Ok(())
    }

    fn stand_in(&self, stand_in: Option<&StandIn>) -> Result<(String, Vec<String>), String> {
        let folder = &self.stage.outside;
        let script = stand_in.map(|stand_in| stand_in::prepare(stand_in, folder)).transpose();
        let script = script.map_err(|error| cannot_write(folder, error))?;
        let (program, first) =
            self.options.stand_in.split_first().ok_or("no stand-in program is set")?;
        Ok((program.clone(), first.iter().cloned().chain(script).collect()))
    }
}

/// A list's items, or else the value itself.
fn items(value: &mut Value) -> impl Iterator<Item = &mut Value> {
    match value {
        Value::Array(items) => items.iter_mut(),
        one => std::slice::from_mut(one).iter_mut(),
    }
}

/// Go's JSON reader, for one, takes a key in any case.
fn reads_as(key: &str, name: &str) -> bool {
    key.eq_ignore_ascii_case(name) || !key.is_ascii() && key.to_uppercase() == name.to_uppercase()
}

/// Whether a client might read the path as another: cut at a NUL, trimmed, decoded as a URL, or expanded by a shell or Vim.
fn may_be_expanded(path: &str) -> bool {
    let is_variable =
        |after: &str| after.starts_with(|c: char| c.is_ascii_uppercase() || "{(".contains(c));
    let is_encoded = |after: &str| {
        after.get(..2).is_some_and(|code| {
            ["2e", "2f", "5c", "00"].iter().any(|it| code.eq_ignore_ascii_case(it))
        })
    };
    path.contains(|c: char| c.is_control() || c == '\\' || c == '`')
        || path.split('$').skip(1).any(is_variable)
        || path.split('%').skip(1).any(is_encoded)
        || cfg!(windows) && path.matches('%').count() > 1
        || path.trim_end() != path
}
