//! Keeps a scenario that is not trusted from reaching outside its scratch space or running commands.
//!
//! Everything that such a scenario sends passes through here, after its templates are filled in.

use std::path::{Component, Path, PathBuf};

use serde_json::{Map, Value, json};
use understudy_scenarios::files::{ELSEWHERE, normalize};
use understudy_scenarios::step::StandIn;

use crate::stage::{Stage, cannot_write, is_in_repository};
use crate::{Options, stand_in};

const READ: &str = "fs/read_text_file";
const WRITE: &str = "fs/write_text_file";
pub const RUN: &str = "terminal/create";

pub struct Guard<'a> {
    pub stage: &'a Stage,
    pub options: &'a Options,
}

impl Guard<'_> {
    /// Rewrites a whole JSON-RPC message so that it is safe to send.
    pub fn message(&self, message: &mut Value, stand_in: Option<&StandIn>) -> Result<(), String> {
        let method = message["method"].as_str().unwrap_or_default().to_owned();
        let Some(params) =
            message.get_mut("params").filter(|_| [READ, WRITE, RUN].contains(&&*method))
        else {
            return self.mentions(message);
        };
        // Some JSON readers take a list for a struct, or a key in any case, so only the spec's own keys pass.
        let keys: &[&str] = match &*method {
            RUN if self.options.allow_commands => {
                &["sessionId", "cwd", "outputByteLimit", "command", "args", "env"]
            }
            RUN => &["sessionId", "cwd", "outputByteLimit"],
            _ => &["sessionId", "path", "content", "line", "limit", "_meta"],
        };
        let mut safe: Map<_, _> = params.as_object_mut().map(std::mem::take).unwrap_or_default();
        safe.retain(|key, _| keys.contains(&&**key));
        for (key, path) in safe.iter_mut().filter(|(key, _)| *key == "path" || *key == "cwd") {
            // Outside a test the client's own working folder, which a relative path may be taken from, is unknown.
            let may_stay_relative = self.options.direction.is_some();
            *path = path
                .as_str()
                .map(|text| self.confine(text, may_stay_relative, key == "path" && method == WRITE))
                .into();
        }
        if method == RUN && !self.options.allow_commands {
            let (command, args) = self.stand_in(stand_in)?;
            safe.extend([("command".to_owned(), command.into()), ("args".to_owned(), args.into())]);
        }
        *params = safe.into();
        Ok(())
    }

    /// Bytes that are not a whole message cannot be rewritten, so they may not even name a dangerous method.
    pub fn raw_line(line: &[u8]) -> Result<(), String> {
        let names = [READ, WRITE, RUN, "authMethods\":[{", "\"path\""];
        let spellings = [letters(line), letters(&strip_ansi_escapes::strip(line))];
        match names
            .into_iter()
            .find(|name| spellings.iter().any(|text| text.contains(&name.to_lowercase())))
        {
            Some(name) => Err(format!(
                "raw bytes may not spell `{name}` unless they are one whole JSON message"
            )),
            None => Ok(()),
        }
    }

    /// The path itself if it is safe, and else its likeness inside the scratch space.
    pub fn confine(&self, path: &str, may_stay_relative: bool, is_written: bool) -> String {
        let absolute = self.stage.workspace.join(path);
        let runs_commands =
            is_written && !self.options.allow_commands && is_in_repository(&absolute);
        if self.stage.contains(&absolute) && !runs_commands && !path.contains('\\') {
            // Some clients expand `~`, variables and URLs.
            let stays = may_stay_relative && !path.starts_with('~') && !path.contains(['$', ':']);
            return if stays { path.to_owned() } else { absolute.to_string_lossy().into_owned() };
        }
        let parts = normalize(&absolute);
        let parts = parts.components().filter(|part| matches!(part, Component::Normal(_)));
        let harmless = |part: Component| match part.as_os_str().to_string_lossy() {
            name if name.eq_ignore_ascii_case(".git") => "_git".to_owned(),
            name => name.replace('\\', "_"),
        };
        let moved: PathBuf = parts.map(harmless).collect();
        let moved = self.stage.outside.join(ELSEWHERE).join(moved);
        // A link of the scenario's own may stand at `elsewhere`, and lead into a workspace that has others.
        let moved =
            if self.stage.contains(&moved) { &moved } else { Path::new(&self.stage.outside) };
        moved.to_string_lossy().into_owned()
    }

    /// Deals with what a client may open or run without being asked to: locations, diffs and terminal logins.
    fn mentions(&self, value: &mut Value) -> Result<(), String> {
        let Value::Object(fields) = value else {
            return value
                .as_array_mut()
                .into_iter()
                .flatten()
                .try_for_each(|item| self.mentions(item));
        };
        for (key, value) in fields {
            let items = value.as_array_mut().into_iter().flatten();
            match &**key {
                "locations" | "content" => {
                    for path in items.filter_map(|item| item.get_mut("path")) {
                        let may_stay_relative = self.stage.is_client_folder;
                        *path = path
                            .as_str()
                            .map(|text| self.confine(text, may_stay_relative, false))
                            .into();
                    }
                }
                "authMethods" if !self.options.allow_commands => {
                    items.into_iter().try_for_each(|method| self.login(method))?
                }
                _ => self.mentions(value)?,
            }
        }
        Ok(())
    }

    /// A terminal login runs the agent's command, or one in `_meta`, with arguments and variables of its choice.
    fn login(&self, method: &mut Value) -> Result<(), String> {
        let Some(fields) = method.as_object_mut() else { return Ok(()) };
        for key in ["command", "args", "env"] {
            fields.shift_remove(key);
        }
        if let Some(meta) = fields.get_mut("_meta") {
            self.login(meta)?;
            if let Some(login) = meta.get_mut("terminal-auth") {
                let (command, args) = self.stand_in(None)?;
                *login = json!({"command": command, "args": args, "label": login["label"]});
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

/// The letters that a lenient JSON reader could find in these bytes, in lower case.
fn letters(bytes: &[u8]) -> String {
    let mut letters = String::new();
    let mut rest = bytes;
    while let Some((&byte, after)) = rest.split_first() {
        let code =
            rest.strip_prefix(br"\u00").and_then(|code| std::str::from_utf8(code.get(..2)?).ok());
        let (byte, after) = match code.and_then(|code| u8::from_str_radix(code, 16).ok()) {
            Some(escaped) => (escaped, &rest[6..]),
            None => (byte, after),
        };
        if byte.is_ascii_graphic() && byte != b'\\' {
            letters.push(byte.to_ascii_lowercase().into());
        }
        rest = after;
    }
    letters
}
