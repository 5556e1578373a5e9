//! Scenarios that need what this operating system lacks.

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use understudy_platform::windows_path::is_plain_name;
use understudy_scenarios::files::{File, Files};
use understudy_scenarios::step::{Action, INITIALIZE, Reply, Step};
use understudy_scenarios::{Origin, Scenario};

use crate::guard::RUN;

const NO_POSIX: &str = "it needs a POSIX shell or its tools, which Windows lacks";

static HAS_GIT: LazyLock<bool> =
    LazyLock::new(|| Command::new("git").arg("--version").output().is_ok());

/// Why a scenario cannot be played here.
pub fn system_misfit(scenario: &Scenario) -> Option<String> {
    cfg!(windows).then(|| on_windows(scenario, || *HAS_GIT)).flatten()
}

fn on_windows(scenario: &Scenario, has_git: impl Fn() -> bool) -> Option<String> {
    // Other scenarios get stand-ins, or run what their author chose.
    let is_built_in = scenario.origin == Origin::BuiltIn;
    if is_built_in && names_posix_program(scenario) {
        return Some(NO_POSIX.into());
    }
    if is_built_in && has_git_settings(scenario) && !has_git() {
        return Some("it needs git, which is not on the PATH".into());
    }
    let check = &mut |step: &Step| match &step.action {
        Action::Files(files) => check_files(files),
        Action::Send(message) if is_built_in && message.method == RUN => Err(NO_POSIX.into()),
        _ => Ok(()),
    };
    check_files(&scenario.files).and_then(|()| Step::walk(&scenario.steps, check)).err()
}

/// As an MCP server or for a login.
fn names_posix_program(scenario: &Scenario) -> bool {
    let logins = match scenario.answers.get(INITIALIZE) {
        Some(Reply::Usual(Some(patch))) => patch.get("authMethods"),
        _ => None,
    };
    let lists = [scenario.client.mcp_servers.as_ref(), logins];
    let entries = lists.into_iter().flatten().filter_map(Value::as_array).flatten();
    let commands =
        entries.flat_map(|it| [&it["command"], &it["_meta"]["terminal-auth"]["command"]]);
    commands
        .filter_map(Value::as_str)
        .any(|command| command == "sh" || command.starts_with("/bin/"))
}

/// Only git itself reads them.
fn has_git_settings(scenario: &Scenario) -> bool {
    scenario.files.keys().any(|path| path.as_str().ends_with(".git/config"))
}

fn check_files(files: &Files) -> Result<(), String> {
    files.iter().try_for_each(|(path, file)| {
        let mut names = path.as_str().split('/').filter(|name| !["", ".", ".."].contains(name));
        match (file, names.find(|name| !is_plain_name(name))) {
            (Some(File::Link { .. }), _) => {
                Err("it needs symbolic links, which the mock does not make on Windows".into())
            }
            (_, Some(name)) => Err(format!("it needs a file `{name}`, which Windows cannot have")),
            _ => Ok(()),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_lacks_links_some_names_and_the_tools_that_the_corpus_runs() {
        let run = "steps: [{request: terminal/create, params: {command: sh}}]";
        let server = "client: {mcp_servers: [{name: a, command: /bin/cat}]}\nsteps: [say: a]";
        let login =
            "agent: {authMethods: [{_meta: {terminal-auth: {command: sh}}}]}\nsteps: [say: a]";
        for (yaml, origin, lack) in [
            ("files: {a: {link: b}}\nsteps: [say: a]", Origin::Yaml, Some("symbolic links")),
            ("steps: [files: {src/nul.c: a}]", Origin::Yaml, Some("`nul.c`")),
            (run, Origin::BuiltIn, Some("POSIX shell")),
            (run, Origin::Yaml, None),
            (server, Origin::BuiltIn, Some("POSIX shell")),
            (login, Origin::BuiltIn, Some("POSIX shell")),
            ("files: {.git/config: a}\nsteps: [say: a]", Origin::BuiltIn, Some("git")),
            ("files: {../a/./b: a}\nsteps: [say: a]", Origin::BuiltIn, None),
        ] {
            let mut scenario = Scenario::from_yaml("a.yaml", yaml).unwrap();
            scenario.origin = origin;
            let reason = on_windows(&scenario, || false);
            assert_eq!(reason.is_some(), lack.is_some(), "{yaml}");
            assert!(reason.unwrap_or_default().contains(lack.unwrap_or_default()), "{yaml}");
        }
    }
}
