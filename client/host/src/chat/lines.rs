//! What waits for the user, as the line-based chat asks it.

use super::asks::Ask;
use super::text::{describe, one_line};
use crate::{Permission, Question, QuestionSet};

pub fn prompt(waiting: &Ask) -> Option<String> {
    match waiting {
        Ask::Permission(permission) => Some(ask_permission(permission)),
        Ask::Questions(set, 0) => {
            Some(introduce(set) + &set.questions.first().map(ask).unwrap_or_default())
        }
        Ask::Questions(..) => waiting.question().map(ask),
    }
}

fn ask_permission(permission: &Permission) -> String {
    let mut text = format!("Allow {}?", describe(&permission.tool));
    let mut add = |line: &str| text.extend(["\n  ", &one_line(line)]);
    permission.flags.iter().for_each(|flag| add(&format!("({flag})")));
    permission.plan.iter().flat_map(|plan| plan.lines()).for_each(|line| add(&format!("| {line}")));
    for diff in &permission.tool.diffs {
        add(&diff.path);
        let lines = diff.hunks.iter().flat_map(|hunk| &hunk.lines);
        lines.for_each(|line| add(&format!("| {}", line.trim_end())));
    }
    for (index, option) in permission.options.iter().enumerate() {
        let warning =
            option.warning.as_ref().map(|warning| format!(" ({warning})")).unwrap_or_default();
        add(&format!("{}. {}{warning}", index + 1, option.name));
    }
    text
}

fn introduce(set: &QuestionSet) -> String {
    let agent = one_line(set.agent.as_deref().unwrap_or("The agent"));
    let mut text = format!(
        "{agent} asks (/decline or /cancel to refuse): {}\n",
        set.message.as_deref().unwrap_or("")
    );
    if let Some(url) = &set.url {
        let host = one_line(set.host.as_deref().unwrap_or("an unknown host"));
        text += &format!("  Open this address on {host}, then type /accept: {}", one_line(url));
    }
    text
}

fn ask(question: &Question) -> String {
    let hints = [
        question.multiple.then(|| "several may apply".to_owned()),
        question.optional.then(|| "/skip to leave it out".to_owned()),
        question.default.as_ref().map(|default| format!("/default for {default}")),
    ];
    let hints: String = hints.into_iter().flatten().map(|hint| format!(" ({hint})")).collect();
    let options = question.options.iter().map(|option| {
        let description =
            option.description.as_ref().map(|text| format!(": {text}")).unwrap_or_default();
        format!("\n  - {}", one_line(&format!("{}{description}", option.label)))
    });
    format!("{}{hints}{}", question.text, options.collect::<String>())
}
