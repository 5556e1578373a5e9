//! What a client is given to start the agent with: a `start` act, or a command line and a folder of executables.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use serde_json::{Value, json};
use understudy_mock_agent::Stage;
use understudy_platform::path::spell;
use understudy_scenarios::step::{Action, PROMPT};
use understudy_scenarios::{profile, template};

use super::alias;
use crate::Case;

/// Clients that launch an agent by name find the mock under these, ahead of any real one.
const AGENT_NAMES: [&str; 5] = ["gemini", "cursor-agent", "vibe-acp", "qwen", "agy"];

/// The folder of the programs that start the mock.
pub const BIN: &str = ".understudy-bin";

pub fn start_act(case: &Case, stage: &Stage, agent: &[String]) -> Result<Value, String> {
    let mut start = json!({"act": "start", "agent": agent, "cwd": stage.workspace});
    let is_known = profile::check_name(profile::provider_of(&case.profile)).is_ok();
    if is_known && case.profile != profile::GENERIC {
        // A client tells providers apart, and their interfaces, but not their versions.
        let is_print_mode = case.profile.ends_with(":print");
        start["provider"] =
            if is_print_mode { &case.profile } else { profile::provider_of(&case.profile) }.into();
    }
    for (key, value) in
        case.scenario.client.start_fields(|path| stage.locate(path).to_string_lossy().into_owned())
    {
        start[key] = if case.scenario.is_transcript() {
            value
        } else {
            template::render(&value, &stage.variables())?
        };
    }
    // The mock does not dawdle, so the client need not wait long for a history that may be late.
    if start["timers"].is_null()
        || start["timers"].is_object() && start["timers"]["settle"].is_null()
    {
        start["timers"]["settle"] = 20.into();
    }
    Ok(start)
}

/// Fills in a command-line client's placeholders, and puts the mock on its PATH.
pub fn black_box(
    words: &[String],
    case: &Case,
    stage: &Stage,
    agent: &[String],
) -> io::Result<Command> {
    let folder = stage.outside.join(BIN);
    fs::create_dir(&folder)?;
    let program = alias::write(&folder, &AGENT_NAMES, agent)?;

    let text = |path: &Path| spell(path).into_owned();
    let values = [
        ("{agent}", text(&program)),
        ("{workspace}", text(&stage.workspace)),
        ("{prompt}", prompt(case, stage)),
    ];
    let fill = |word: &String| {
        values.iter().fold(word.clone(), |word, (name, value)| word.replace(name, value))
    };
    let mut command = super::command(&words.iter().map(fill).collect::<Vec<_>>())?;
    let path = std::env::var_os("PATH").unwrap_or_default();
    command.env(
        "PATH",
        std::env::join_paths([folder].into_iter().chain(std::env::split_paths(&path)))
            .map_err(io::Error::other)?,
    );
    Ok(command)
}

/// A stranger's text must not become an option, or a script in a client that is run as `sh -c '… {prompt}'`.
fn prompt(case: &Case, stage: &Stage) -> String {
    let written = case.scenario.steps.iter().find_map(|step| match &step.action {
        Action::Exchange(exchange) if exchange.method == PROMPT => {
            exchange.act.as_ref()?["text"].as_str()
        }
        _ => None,
    });
    let is_trusted = case.scenario.origin == understudy_scenarios::Origin::BuiltIn;
    let is_plain = |text: &String| {
        text.starts_with(char::is_alphanumeric)
            && text.chars().all(|c| c.is_alphanumeric() || " .,:?!-".contains(c))
    };
    let text = written.and_then(|text| template::render_text(text, &stage.variables()).ok());
    text.filter(|text| is_trusted && !text.starts_with('-') || is_plain(text))
        .unwrap_or("Go on.".into())
}
