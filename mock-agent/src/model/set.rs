//! Setting the stage, and starting the stub model and the real agent on it.

use std::convert::Infallible;
use std::path::Path;

use understudy_scenarios::step::{Action, Step};

use super::launch::check_surroundings;
use super::relay::{Event, Flow, RealAgent};
use super::server::Server;
use crate::{Note, Stage};

impl RealAgent<'_> {
    pub(super) fn start(&mut self) -> Flow {
        if let Some(direction) = &self.options.direction {
            self.use_stage(Stage::in_scratch(&direction.scratch))?;
        }
        // An agent reads the settings of the folder that it starts in.
        let here = std::env::current_dir().ok().filter(|here| self.check_folder(here).is_ok());
        let folder = self.stage.as_ref().map(|stage| stage.workspace.clone()).or(here);
        let folder = folder.unwrap_or_else(|| self.launch.home.clone());
        let (real, mut env) = (self.profile.real(), Vec::new());
        check_surroundings(real, &folder)?;
        let Ok(()) = Step::walk::<Infallible>(&self.scenario.steps, &mut |step| {
            if let Action::Manner(manner) = &step.action {
                env.extend(real.tools.get(&manner.name).into_iter().flat_map(|tool| &tool.env));
            }
            Ok(())
        });
        let post = self.post.clone();
        let server = Server::start(move |request| post.send(Event::Model(Box::new(request))))
            .map_err(|error| format!("cannot start the stub model: {error}"))?;
        let process = self.launch.start(real, env.into_iter(), &server.url, &folder, &self.post)?;
        self.running = Some((process, server));
        Ok(())
    }

    fn check_folder(&self, folder: &Path) -> Result<(), String> {
        let is_empty = std::fs::read_dir(folder).is_ok_and(|mut it| it.next().is_none());
        if !is_empty && !self.options.in_place {
            return Err(format!(
                "a real agent reads settings and changes files in its folder, and {} is not empty; open an empty one, or pass --in-place",
                folder.display()
            ));
        }
        check_surroundings(self.profile.real(), folder)
    }

    pub(super) fn set_stage(&mut self, cwd: &Path) -> Flow {
        self.check_folder(cwd)?;
        let stage = Stage::for_client(cwd, true)
            .map_err(|error| format!("cannot make a scratch folder: {error}"))?;
        stage.furnish(self.scenario, self.options.allow_commands)?;
        self.use_stage(stage)
    }

    fn use_stage(&mut self, stage: Stage) -> Flow {
        self.variables.extend(stage.variables());
        let (workspace, outside) = (stage.workspace.clone(), stage.outside.clone());
        self.wire.note(&Note::Staged { workspace, outside });
        self.watcher.iter_mut().for_each(|watcher| watcher.stage_is_set(&stage));
        self.stage = Some(stage);
        self.write_header();
        Ok(())
    }

    pub(super) fn write_header(&mut self) {
        let mut header = Stage::header(self.stage.as_ref(), self.scenario, &self.profile.name);
        (header.agent, header.version) = (Some(self.profile.name.clone()), None);
        self.wire.write_header(|| header);
    }
}
