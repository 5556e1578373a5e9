//! Plays a step the way that the provider's profile says.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};
use understudy_platform::path::spell;
use understudy_scenarios::Profile;
use understudy_scenarios::step::Manner;

use super::{Agent, Flow};
use crate::Note;
use crate::stage::cannot_write;

/// Manners call each other, and a profile's author can write a circle.
const MAX_DEPTH: u8 = 16;

/// In a profile: the agent makes the change to the file itself.
const APPLY: &str = "apply";

/// In a profile: the user deals with what the client asks by itself, as the scenario's step says.
const REACT: &str = "react";

impl<'a> Agent<'a> {
    pub(super) fn manner(&mut self, manner: &Manner) -> Flow {
        let name = manner.name.as_str();
        let mut arguments = Map::new();
        for (key, value) in &manner.arguments {
            arguments.insert(key.clone(), self.render(value)?);
        }
        if self.current.in_profile {
            return self.play_manner(name, arguments.into());
        }
        if matches!(name, "read" | "write" | "edit" | "remove") {
            self.describe_file(name, &mut arguments)?;
        }
        if self.last_manner != name {
            self.last_manner = name.to_owned();
            self.count("message");
        }
        if !matches!(name, "say" | "think") {
            self.count("call");
            self.set("expect_is_used", false.into());
        }
        let expect = manner.expect.as_ref().map(|expect| self.render(expect)).transpose()?;
        arguments.insert("expect".into(), expect.into());
        arguments.insert("answers".into(), manner.reaction.answers.clone().into());
        arguments.insert("choose".into(), manner.reaction.choose.clone().into());
        self.current.reaction.clone_from(&manner.reaction);
        self.current.to.clone_from(&manner.to);
        self.current.patch = manner.patch.as_ref().map(|patch| self.render(patch)).transpose()?;
        self.play_manner(name, arguments.into())?;
        if manner.expect.is_some() && *self.variable("expect_is_used") == false {
            self.skip(format!(
                "{} sends the client no request for `{name}` to check here",
                self.profile.name
            ))?;
        }
        Ok(())
    }

    pub(super) fn play_manner(&mut self, name: &str, mut arguments: Value) -> Flow {
        match name {
            APPLY if self.current.in_profile => return self.apply(),
            REACT if self.current.in_profile => {
                self.react(None, &Default::default());
                return Ok(());
            }
            "end" if arguments["stop"].is_null() => {
                arguments["stop"] =
                    if self.turn.is_cancelled { "cancelled" } else { "end_turn" }.into();
            }
            _ => {}
        }
        let is_plain = self.scenario.is_replay && matches!(name, "say" | "think" | "end");
        let profile = if is_plain { Profile::generic() } else { self.profile };
        let Some(steps) = profile.manner(name) else {
            return self.skip(format!("{} has no way to `{name}`", self.profile.name));
        };
        let arguments =
            if let Value::Object(arguments) = arguments { arguments } else { Map::new() };
        self.in_profile(arguments, |agent| agent.play_steps(steps))
    }

    /// Plays a manner that a profile may or may not have. A recording has all of its agent's habits already.
    pub(super) fn hook(&mut self, name: &str) -> Flow {
        let is_played = !self.scenario.is_replay && self.profile.manner(name).is_some();
        if is_played { self.play_manner(name, json!({})) } else { Ok(()) }
    }

    pub(super) fn in_profile(
        &mut self,
        arguments: Map<String, Value>,
        play: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        if self.current.depth == MAX_DEPTH {
            return Err(format!(
                "the manners of {} call each other in a circle",
                self.profile.name
            )
            .into());
        }
        let outer = (self.current.in_profile, self.current.depth);
        (self.current.in_profile, self.current.depth) = (true, outer.1 + 1);
        self.with_frame(arguments, play)?;
        (self.current.in_profile, self.current.depth) = outer;
        Ok(())
    }

    /// Adds what a profile needs to know of a file: its path in three forms, and its text before and after.
    fn describe_file(&mut self, verb: &str, arguments: &mut Map<String, Value>) -> Flow {
        self.set_stage(None)?;
        let text = |key: &str| arguments.get(key).and_then(Value::as_str).unwrap_or_default();
        let workspace = Path::new(self.variable("workspace").as_str().unwrap_or_default());
        let mut path = json!(spell(&workspace.join(text("path"))));
        self.relocation.value(&mut path);
        let path = path.as_str().unwrap_or_default();
        let path = self
            .guard()
            .map_or(path.to_owned(), |guard| guard.confine(path, false, verb != "read"));
        let path = Path::new(&path);
        let before = fs::read_to_string(path).ok();
        let after = match (verb, &before) {
            ("write", _) => Some(text("text").to_owned()),
            ("edit", Some(before)) if before.contains(text("old")) => {
                Some(before.replacen(text("old"), text("new"), 1))
            }
            // An earlier edit may have been refused, and a real agent would not give up on the rest.
            ("edit", _) => Some(text("new").to_owned()),
            _ => None,
        };
        let described = [
            ("path", json!(path)),
            ("relative", json!(path.strip_prefix(workspace).unwrap_or(path))),
            ("name", json!(path.file_name().map(|name| name.to_string_lossy()))),
            ("before", json!(before)),
            ("after", json!(after)),
        ];
        arguments.extend(described.map(|(key, value)| (key.to_owned(), value)));
        Ok(())
    }

    /// A client cannot stop an agent that writes by itself, so outside the workspace the mock only pretends to.
    fn apply(&mut self) -> Flow {
        let path = Path::new(self.variable("path").as_str().unwrap_or_default()).to_owned();
        if !self.stage.as_ref().is_some_and(|stage| stage.lets_agent_change(&path)) {
            return Ok(());
        }
        let changed = match (self.variable("after").as_str(), path.parent()) {
            (Some(text), Some(folder)) => {
                fs::create_dir_all(folder).and_then(|()| fs::write(&path, text))
            }
            _ if path.exists() => fs::remove_file(&path),
            _ => Ok(()),
        };
        changed.map_err(|error| cannot_write(&path, error))?;
        self.wire.note(&Note::Wrote { path });
        self.effects += 1;
        Ok(())
    }
}
