//! What `import` and `shrink` share: reading a log, and saving a scenario.

use std::path::{Path, PathBuf};

use anyhow::Result;
use understudy_reports::printable;
use understudy_scenarios::import::Imported;
use understudy_scenarios::output::Output;
use understudy_scenarios::redact::Redactor;

const NOTICES_SHOWN: usize = 20;

// Where a command's scenario goes, and what is taken out of a log on the way. A doc comment would head the help.
#[derive(clap::Args)]
pub struct Destination {
    /// Write the scenario to this file [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Keep a log's secrets, e-mail addresses and home folders
    #[arg(long)]
    no_redact: bool,
    /// This run has made the file.
    #[arg(skip)]
    pub is_ours: bool,
}

pub fn steps(count: usize) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}

impl Destination {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Refuses before any work is done.
    pub fn check(&self) -> Result<()> {
        self.file().map(|path| Output::create(path, self.force)).transpose()?;
        Ok(())
    }

    /// Imports a log, and says what was supplied, skipped and replaced.
    pub fn import(&self, log: &Path) -> Result<Imported> {
        let mut redactor = (!self.no_redact).then(Redactor::default);
        let imported = acp_understudy::import_log(log, redactor.as_mut())?;
        for notice in imported.notices.iter().take(NOTICES_SHOWN) {
            eprintln!("note: {}", printable(&notice.to_string()));
        }
        if let Some(more @ 1..) = imported.notices.len().checked_sub(NOTICES_SHOWN) {
            eprintln!("note: and {more} more");
        }
        if let Some(redactor) = redactor {
            eprintln!("{}", printable(&redactor.summary()));
        }
        Ok(imported)
    }

    pub fn save(&self, yaml: &str) -> Result<()> {
        match self.file() {
            Some(path) => {
                drop(Output::create(path, self.force || self.is_ours)?.save(yaml.as_bytes())?)
            }
            None => crate::print(yaml.as_bytes())?,
        }
        Ok(())
    }

    pub fn say_how_to_run(&self, what: &str, flags: &[String]) {
        if let Some(path) = self.file() {
            let path = path.display().to_string();
            let words = ["understudy", "test", "--scenarios", &path];
            let command =
                shlex::try_join(words.into_iter().chain(flags.iter().map(String::as_str)));
            let text =
                format!("Wrote {what} to {path}. Run it with:\n  {}", command.unwrap_or_default());
            eprintln!("{}", printable(&text));
        }
    }
}
