//! Setting the stage, and changing files on it.

use std::path::PathBuf;

use understudy_scenarios::files::{File, Files};
use understudy_scenarios::transcript::{self, Header};
use understudy_scenarios::{Origin, profile, template};

use super::{Agent, Flow};
use crate::detour::Detour;
use crate::{Note, Stage};

impl Agent<'_> {
    /// Sets the stage in the client's folder, the first time that there is a need.
    pub(super) fn set_stage(&mut self, cwd: Option<&str>) -> Flow {
        if self.stage.is_some() {
            return Ok(());
        }
        let cannot = |error| format!("cannot make a scratch folder: {error}");
        let cwd = std::path::absolute(cwd.filter(|cwd| !cwd.is_empty()).unwrap_or("."))
            .map_err(cannot)?;
        self.wire.listen();
        let stage = Stage::for_client(&cwd, self.options.in_place).map_err(cannot)?;
        for kept in stage.furnish(self.scenario, self.options.allow_commands)? {
            self.notice(&format!(
                "{} exists, so the scenario's version of it is not written",
                kept.display()
            ));
        }
        self.use_stage(stage);
        Ok(())
    }

    pub(super) fn use_stage(&mut self, stage: Stage) {
        let workspace = stage.workspace.to_string_lossy();
        match &self.scenario.origin {
            Origin::Transcript { cwd, .. } => self.relocation.move_folder(cwd, &workspace),
            _ if self.is_directed() => {}
            _ => self.relocation.detour = Some(Detour::new(&stage.workspace, &stage.outside)),
        }
        self.variables.globals.extend(stage.variables());
        self.wire.note(&Note::Staged {
            workspace: stage.workspace.clone(),
            outside: stage.outside.clone(),
        });
        self.watcher.iter_mut().for_each(|watcher| watcher.stage_is_set(&stage));
        self.stage = Some(stage);
        self.write_header();
    }

    pub(super) fn write_header(&mut self) {
        let (scenario, profile, stage) = (self.scenario, self.profile, self.stage.as_ref());
        self.wire.write_header(|| Stage::header(stage, scenario, &profile.name));
    }

    pub(super) fn change_files(&mut self, files: &Files) -> Flow {
        self.set_stage(None)?;
        let is_trusted = self.is_trusted();
        let Some(stage) = &self.stage else { return Ok(()) };
        let render = |text: &str| template::render_text(text, &self.variables);
        stage.write(files, &render, is_trusted || self.options.allow_commands)?;
        let paths: Vec<PathBuf> = files.keys().map(|name| stage.locate(name)).collect();
        paths.into_iter().for_each(|path| self.wire.note(&Note::Wrote { path }));
        Ok(())
    }
}

impl Stage {
    /// The header for a transcript of this scenario.
    pub fn header(
        stage: Option<&Self>,
        scenario: &understudy_scenarios::Scenario,
        profile: &str,
    ) -> Header {
        let variables = stage.map(Self::variables).unwrap_or_default();
        let files = scenario.files.iter().filter_map(|(path, file)| match file {
            Some(File::Text(text)) if scenario.is_transcript() => {
                Some((path.as_str().to_owned(), text.clone()))
            }
            Some(File::Text(text)) => {
                Some((path.as_str().to_owned(), template::render_text(text, &variables).ok()?))
            }
            _ => None,
        });
        Header {
            transcript: transcript::VERSION,
            agent: Some(format!("understudy as {}", profile::provider_of(profile))),
            version: Some(env!("CARGO_PKG_VERSION").into()),
            cwd: stage.map(|stage| stage.workspace.to_string_lossy().into_owned()),
            about: Some(scenario.about.clone()),
            files: files.collect(),
        }
    }
}
