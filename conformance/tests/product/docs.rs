//! The examples in the README, the docs and `--help` work, and the links lead somewhere.

mod page;
mod shell;

use std::collections::BTreeSet;
use std::process::Stdio;

use understudy_scenarios::corpus;

use crate::support::Sandbox;
use page::Page;

#[test]
fn each_scenario_passes() {
    let sandbox = Sandbox::new();
    for page in Page::all() {
        let is_scenario = |block: &&str| block.lines().any(|line| line.starts_with("steps:"));
        for (at, scenario) in page.blocks_of("yaml").filter(is_scenario).enumerate() {
            let name = page.path.file_stem().unwrap().display();
            sandbox.write(&format!("docs/{name}-{at}.yaml"), scenario);
        }
    }
    let ran = sandbox.run(&["test", "--scenarios", "docs"]);
    let passed = ran.code == Some(0) && ran.stdout.contains(" 0 ignored");
    assert!(passed, "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn each_link_and_anchor_resolves() {
    let mut broken = Vec::new();
    for page in Page::all() {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let has_anchor = || Page::read(&target).anchors.iter().any(|it| it == anchor);
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn each_command_parses() {
    let sandbox = Sandbox::new();
    let mut texts: Vec<(String, String)> = Vec::new();
    for page in Page::all() {
        let code = page.blocks.into_iter().map(|(_, text)| text).chain(page.spans);
        texts.extend(code.map(|text| (page.path.display().to_string(), text)));
    }
    let overview = sandbox.run(&["--help"]).stdout;
    let rows = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    for name in rows.map_while(|row| row.split_whitespace().next()) {
        let help =
            if name == "help" { overview.clone() } else { sandbox.run(&["help", name]).stdout };
        let (_, examples) =
            help.split_once("Example").unwrap_or_else(|| panic!("{name} has no examples"));
        texts.push((format!("the help of {name}"), examples.into()));
    }
    let mut faults = Vec::new();
    for (source, text) in texts {
        for words in shell::commands(&text).into_iter().flat_map(shell::with_nested) {
            if let Some(fault) = fault_in(&sandbox, &words) {
                faults.push(format!("{source}: understudy {}: {fault}", words.join(" ")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_wrong_command_is_noticed() {
    let sandbox = Sandbox::new();
    let text = "understudy tset\nx | understudy test \\\n --reprot out\nunderstudy test --timeout soon\n\
                understudy chat --agent 'understudy agent x --ass qwen'\nunderstudy test --shard I/N";
    let commands = shell::commands(text).into_iter().flat_map(shell::with_nested);
    assert_eq!(commands.filter_map(|words| fault_in(&sandbox, &words)).count(), 4);
}

/// The parser checks each word on its way to a last `--help`, and then runs nothing.
fn fault_in(sandbox: &Sandbox, words: &[String]) -> Option<String> {
    let own = words.iter().map(String::as_str).take_while(|word| *word != "--");
    // Twice, as an option that lacks its value may take the first.
    let ran = sandbox.run(&own.chain(["--help"; 2]).collect::<Vec<_>>());
    let error = ran.stderr.lines().next()?;
    // Prose names an option without its value, or with a placeholder such as SECONDS.
    let quoted = error.split('\'').nth(1).unwrap_or_default();
    let is_prose = error.contains("a value is required") || !quoted.contains(char::is_lowercase);
    (!is_prose).then(|| error.into())
}

/// A page's commands run in order in one folder, so that one can use what another wrote.
#[test]
fn the_commands_that_need_only_the_binary_run() {
    let mut succeeded = 0;
    for page in Page::all() {
        let sandbox = Sandbox::new();
        for mut words in
            page.blocks_of("sh").flat_map(shell::commands).filter(|it| needs_no_program(it))
        {
            narrow(&sandbox, &mut words);
            let mut command = sandbox.command(&[]);
            let output = command.args(&words).stdin(Stdio::null()).output().unwrap();
            let stderr = String::from_utf8_lossy(&output.stderr);
            let needs_the_readers_file = output.status.code() == Some(2)
                && stderr.to_lowercase().contains("no such file")
                && words[1..].iter().any(|it| stderr.contains(it) && !sandbox.path(it).exists());
            assert!(
                output.status.success() || needs_the_readers_file,
                "{}: understudy {}: {}\n{stderr}",
                page.path.display(),
                words.join(" "),
                output.status
            );
            succeeded += usize::from(output.status.success());
        }
    }
    assert!(succeeded >= 10, "only {succeeded} commands ran");
}

fn needs_no_program(words: &[String]) -> bool {
    let has = |option: &str| words.iter().any(|word| word.split('=').next() == Some(option));
    let agent_is_ours = words.iter().any(|word| word.starts_with("understudy agent "));
    match words.first().map_or("", String::as_str) {
        _ if words.iter().any(|word| word.contains("--real")) => false,
        _ if has("--client") || has("--driver") || has("--") => false,
        "chat" => has("--mock") || agent_is_ours,
        "test" | "agent" | "report" | "check" | "import" | "shrink" => true,
        "schema" | "completions" | "diagnostics" | "--version" | "--help" => true,
        _ => false,
    }
}

/// A run that spans the corpus keeps to one area. The `corpus` test runs all the cases.
fn narrow(sandbox: &Sandbox, words: &mut Vec<String>) {
    const KEPT: &str = "core/";
    if words[0] != "test" || words.iter().any(|word| word == "--list") {
        return;
    }
    let listed = sandbox.command(&[]).args(&*words).arg("--list").output().unwrap().stdout;
    if String::from_utf8_lossy(&listed).lines().any(|id| id.starts_with(KEPT)) {
        let areas: BTreeSet<&str> =
            corpus::ids().filter_map(|id| id.split_inclusive('/').next()).collect();
        words.extend(areas.iter().filter(|it| **it != KEPT).map(|it| format!("--skip={it}")));
    }
}
