//! What the host needs of the settings.

use std::path::Path;
use std::time::Duration;

use understudy_client_core::Settings;

use super::StartError;
use crate::files::Files;

pub struct Setup {
    pub files: Files,
    pub settings: Settings,
}

impl Setup {
    pub fn new(settings: &Settings) -> Result<Self, StartError> {
        settings.validate()?;
        let Settings { cwd, additional_directories, forbidden, .. } = settings;
        let files = Files::new(cwd, additional_directories, forbidden);
        let files = files.map_err(|error| StartError::Folder(error.to_string()))?;
        if !Path::new(cwd).is_dir() {
            return Err(StartError::Folder(format!("the workspace `{cwd}` is not a folder")));
        }
        Ok(Self { files, settings: settings.clone() })
    }

    /// Whether it would be the same if it were made from these settings.
    pub fn serves(&self, other: &Settings) -> bool {
        let own = &self.settings;
        (&own.cwd, &own.additional_directories, &own.forbidden)
            == (&other.cwd, &other.additional_directories, &other.forbidden)
            && (&own.agent_home, own.timers) == (&other.agent_home, other.timers)
    }

    /// From SIGTERM to SIGKILL.
    pub fn grace(&self) -> Duration {
        Duration::from_millis(self.settings.timers.kill)
    }
}
