//! `understudy chat --mock`: the mock plays a short story in a scratch folder.

use std::fs;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;
use understudy_client::{ProviderId, Settings};
use understudy_scenarios::Profile;

use super::{full, named};

pub struct Demo {
    pub settings: Settings,
    pub greeting: String,
    /// Removed when the chat ends.
    _scratch: TempDir,
}

impl Demo {
    pub fn new(provider: &str) -> Result<Self> {
        let profile = Profile::named(provider);
        let name =
            profile.map_err(|error| anyhow!(error.to_string().replacen("--as", "--mock", 1)))?.name;
        let scratch = tempfile::Builder::new().prefix("understudy-").tempdir();
        let scratch = scratch.context("cannot make a scratch folder")?;
        let folder = understudy_platform::path::canonicalize(scratch.path())?;
        let (scenario, workspace) = (folder.join("demo.yaml"), folder.join("shop"));
        fs::write(&scenario, include_str!("demo.yaml"))?;
        fs::create_dir(&workspace)?;
        let (program, scenario) = (full(&std::env::current_exe()?)?, full(&scenario)?);
        let mut agent = vec![&*program, "agent", &scenario, "--as", &name, "--allow-commands"];
        // The client adds flags of its own to an agent in print mode.
        agent.push("--");
        let settings = Settings {
            provider: named::<ProviderId>(&name).ok(),
            // Gemini has no other way to ask.
            question_tag: (name == "gemini").then(|| "question".into()),
            ..Settings::new(agent, full(&workspace)?)
        };
        let greeting = format!(
            "This is the mock agent, playing {name} in a scratch folder. Whatever you send, it goes \
             on with a script of three turns. Start with: Fix the failing test."
        );
        Ok(Self { settings, greeting, _scratch: scratch })
    }
}
