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
    for name in sandbox.subcommands() {
        let help = sandbox.run(&["help", &name][..if name == "help" { 1 } else { 2 }]).stdout;
        let (_, examples) = help.split_once("Example").unwrap_or_else(|| panic!("{name} has none"));
        // A second column explains the first.
        let commands = examples.lines().filter_map(|line| line.trim().split("   ").next());
        texts.extend(commands.map(|command| (format!("the help of {name}"), command.into())));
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

#[test]
fn an_example_with_another_program_is_not_run() {
    let sandbox = Sandbox::new();
    let text = "understudy test --real gemini\nunderstudy test --client=acpx\nunderstudy chat qwen\n\
                understudy chat --agent 'understudy record -o a -- gemini'\n\
                understudy chat --agent 'understudy agent drift/edit --real gemini'\n\
                understudy chat --agent 'understudy agent core/plain-turn'";
    let runs = shell::commands(text).into_iter().map(|words| needs_no_program(&sandbox, &words));
    assert_eq!(runs.collect::<Vec<_>>(), [false, false, false, false, false, true]);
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
        for mut words in page
            .blocks_of("sh")
            .flat_map(shell::commands)
            .filter(|it| needs_no_program(&sandbox, it))
        {
            narrow(&sandbox, &mut words);
            let mut command = sandbox.command(&[]);
            let output = command.args(&words).stdin(Stdio::null()).output().unwrap();
            let stderr = String::from_utf8_lossy(&output.stderr);
            let is_missing = |it: &String| stderr.contains(it) && !sandbox.path(it).exists();
            // A file or a past session that only the reader has.
            let needs_the_readers_file = output.status.code() == Some(2)
                && (words[0] == "review" && !stderr.contains("Usage:")
                    || stderr.contains("No such file") && words[1..].iter().any(is_missing));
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

/// An example must never start a real agent, whatever is installed here.
fn needs_no_program(sandbox: &Sandbox, words: &[String]) -> bool {
    let has = |option: &str| words.iter().any(|word| word == option);
    let help = sandbox.run(&["help", &words[0]]).stdout;
    let names_another = |(at, word): (usize, &String)| {
        let option = word.split('=').next().unwrap();
        let ours = words.get(at + 1).and_then(|value| shell::commands(value).pop());
        help.contains(&format!(" {option} <COMMAND>"))
            && !ours.is_some_and(|words| needs_no_program(sandbox, &words))
    };
    let is_an_alias = words[0] == "chat" && !has("--mock") && !has("--agent");
    // `-` stands for what another program pipes in.
    !(has("--") || has("-") || is_an_alias || words.iter().enumerate().any(names_another))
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
