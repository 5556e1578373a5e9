//! `understudy diagnostics`.

use std::env::consts::{ARCH, OS};
use std::process::ExitCode;

use acp_understudy::corpus_version;
use anyhow::Result;
use understudy_client::chat::harmless;
use understudy_client::journal::{Run, Store, Troubles};
use understudy_scenarios::redact::{Item, Redactor};
use understudy_terminal::review::{locate, timestamp};

const COUNT: usize = 10;

/// How many characters of a fault are printed.
const LENGTH: usize = 2000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  understudy diagnostics > diagnostics.txt
  understudy diagnostics run.jsonl

Keys, tokens, e-mail addresses and your home folder are replaced. A fault can still quote a prompt
or a file, so read the output before you share it.")]
pub struct Arguments {
    /// Only this session's faults: its id, or its journal's file [default: those of every session]
    #[arg(value_name = "SESSION")]
    session: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (place, journals) = match arguments.session {
        Some(session) => {
            let journal = locate(&session, &std::env::current_dir()?)?;
            (journal.clone(), vec![journal])
        }
        None => Store::of_user().and_then(|it| Ok((it.folder().into(), it.journals(None)?)))?,
    };
    let mut troubles = Troubles::find(&journals, COUNT);
    if journals == [place.clone()]
        && let Some(error) = troubles.unreadable.pop()
    {
        return Err(error.into());
    }
    let mut lines = vec![
        format!("understudy {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION")),
        format!("ACP version 1, corpus version {}", corpus_version::LATEST),
        format!("Journals: {} in {}", journals.len(), place.display()),
    ];
    lines.extend(troubles.run.iter().map(|run| format!("Last agent: {}", versions(run))));
    lines.extend(troubles.unreadable.iter().map(|error| format!("Skipped: {error}")));
    lines.push(match troubles.faults.len() {
        0 => "\nNo faults.".into(),
        count => format!("\nThe last faults ({count}), oldest first:"),
    });
    for fault in &troubles.faults {
        lines.push(format!("\n{} {}: {}", timestamp(fault.time), fault.kind, versions(&fault.run)));
        lines.push(format!("  in {}", fault.journal.display()));
        lines.push(format!("  {}", fault.text.replace('\n', "\n  ")));
    }
    if !troubles.stderr.is_empty() {
        lines.push("\nThe last agent's last lines on stderr:".into());
        lines.extend(troubles.stderr.iter().map(|line| format!("  {line}")));
    }
    let mut text = String::new();
    for line in without_secrets(&lines) {
        // Cut only now, since half a secret would not be recognised.
        let cut = line.char_indices().nth(LENGTH).map(|(at, _)| format!("{}…", &line[..at]));
        text.extend([&*harmless(&cut.unwrap_or(line)), "\n"]);
    }
    crate::print(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn versions(run: &Run) -> String {
    let version = run.version.as_deref().unwrap_or("of unknown version");
    format!("{} {version}, with understudy {}", run.agent, run.client)
}

/// A fault may end in a message's params, whose field names tell which values are secret.
fn without_secrets(lines: &[String]) -> Vec<String> {
    let mut redactor = Redactor::default();
    for (name, value) in std::env::vars_os() {
        redactor.learn_variable(&name.to_string_lossy(), &value.to_string_lossy());
    }
    let is_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).is_ok();
    let mut items = Vec::new();
    for line in lines {
        let json = line.find('{').filter(|&at| is_json(&line[at..]));
        let (words, json) = line.split_at(json.unwrap_or(line.len()));
        items.extend([
            Item::text(words),
            if json.is_empty() { Item::text("") } else { Item::json(json) },
        ]);
    }
    redactor.redact(&mut items);
    items.chunks(2).map(|pair| format!("{}{}", pair[0].text, pair[1].text)).collect()
}
