//! A permission or a question as it is shown.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use understudy_client::chat::Ask;
use understudy_client::{Permission, Question};

use super::cards;
use super::list::{self, Item};
use super::prose::Prose;
use super::transcript::Transcript;
use crate::text::{BOLD, DIM, Row, fold, relative, safe, span, tint};

/// Puts what has to be read, however long it is, into the transcript.
pub fn introduce(ask: &Ask, transcript: &mut Transcript) {
    match ask {
        Ask::Permission(permission) => {
            let mut plan = Prose::new(Style::new(), "│ ");
            plan.push(permission.plan.as_deref().unwrap_or_default());
            let rows = plan.finish(transcript.width);
            transcript.begin().add(rows);
        }
        Ask::Questions(set, answered) => {
            transcript.begin();
            if *answered == 0 {
                let agent = set.agent.as_deref().unwrap_or("The agent");
                let message = set.message.as_deref().unwrap_or_default();
                transcript.note("", &format!("{agent} asks: {message}"), DIM);
            }
            if let Some(url) = set.url.as_ref().filter(|_| *answered == 0) {
                let host = set.host.as_deref().unwrap_or("an unknown host");
                transcript.note("? ", &format!("Open this address on {host}:"), asking());
                transcript.add([Line::from(span(url, Style::new()))]);
            }
            if let Some(Question { text, header, .. }) = ask.question() {
                let header = header.as_ref().filter(|header| *header != text);
                let header = header.map(|header| format!("{header}: ")).unwrap_or_default();
                let place = match set.questions.len() {
                    1 => String::new(),
                    count => format!(" ({} of {count})", answered + 1),
                };
                transcript.note("? ", &format!("{header}{text}{place}"), asking());
            }
        }
    }
}

/// The options. A question's are those that start with what is typed.
pub fn options(ask: &Ask, typed: &str, ticked: &[String]) -> Vec<Item> {
    let plain = |text: &str| Item { value: text.into(), label: text.into(), ..Item::default() };
    let mut items: Vec<_> = match (ask, ask.question()) {
        (Ask::Permission(permission), _) => return permission_options(permission),
        (_, None) => vec![plain("accept"), plain("decline")],
        (_, Some(question)) => (question.options.iter())
            .map(|choice| {
                let tick = match (question.multiple, ticked.contains(&choice.label)) {
                    (false, _) => "",
                    (true, false) => "[ ] ",
                    (true, true) => "[x] ",
                };
                let about = choice.description.clone().filter(|about| *about != choice.label);
                let (label, about) = (format!("{tick}{}", choice.label), about.unwrap_or_default());
                Item { value: choice.label.clone(), label, about }
            })
            .collect(),
    };
    items.extend(typed.starts_with('/').then(|| plain("/cancel")));
    let typed = typed.to_lowercase();
    items.retain(|item| item.value.to_lowercase().starts_with(&typed));
    items
}

fn permission_options(permission: &Permission) -> Vec<Item> {
    let item = |(option, number): (&understudy_client::PermissionOption, usize)| {
        let about = option.warning.iter().chain(&option.grants).map(String::as_str);
        Item {
            value: number.to_string(),
            label: format!("{number}. {}", option.name),
            about: about.collect::<Vec<_>>().join(", "),
        }
    };
    permission.options.iter().zip(1..).map(item).collect()
}

/// What the empty line says.
pub fn hint(ask: &Ask) -> String {
    let Ask::Questions(..) = ask else {
        return "Number and Enter; a reason may follow a refusal · Ctrl-O full request".into();
    };
    let question = ask.question().cloned().unwrap_or_default();
    let default = question.default.map(|default| format!("/default is {default}"));
    let hints = [
        question.free_text.then_some("Type an answer"),
        (!question.options.is_empty() || !question.free_text).then_some("↑ ↓ pick"),
        question.multiple.then_some("Space ticks"),
        question.optional.then_some("/skip"),
        default.as_deref(),
        Some("Ctrl-X declines"),
    ];
    hints.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What a permission is for, in at most `height` rows. If that is not all, the last row says so.
pub fn request(permission: &Permission, workspace: &str, width: usize, height: usize) -> Vec<Row> {
    let tool = &permission.tool;
    let title = match permission.plan {
        Some(_) => "? Approve this plan?".into(),
        None => format!("? Allow {}?", tool.name),
    };
    let mut rows = fold(Line::from(span(&title, asking())), width, 2);
    for flag in &permission.flags {
        rows.extend(indented(&format!("! {flag}"), tint(Color::Yellow), width));
    }
    if let Some(input) = tool.input.as_ref().filter(|_| permission.plan.is_none())
        && !cards::is_named_by_diff(tool, workspace)
    {
        rows.extend(indented(relative(input, workspace), Style::new(), width));
    }
    let room = height.max(2);
    if rows.len() + usize::from(!tool.diffs.is_empty()) > room {
        let diff_lines: usize = tool.diffs.iter().map(|it| crate::diff::length(it) + 1).sum();
        let left_out = rows.drain(room - 1..).count();
        rows.push(cards::more(left_out + diff_lines));
    } else {
        rows.extend(cards::diffs(&tool.diffs, workspace, width, room - rows.len()));
    }
    rows
}

/// All that is known of what waits.
pub fn details(ask: &Ask, workspace: &str, width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    match ask {
        Ask::Permission(permission) => {
            rows = request(permission, workspace, width, usize::MAX);
            let tool = &permission.tool;
            let parts = [
                ("Title", tool.title.clone()),
                ("Paths", Some(tool.locations.join("\n"))),
                ("Content", tool.output.clone()),
                ("Plan", permission.plan.clone()),
                ("Input", permission.raw_input.as_ref().map(|input| format!("{input:#}"))),
            ];
            for (name, text) in parts {
                if let Some(text) = text.filter(|text| !text.is_empty()) {
                    rows.extend([Line::default(), Line::styled(name, BOLD)]);
                    rows.extend(indented(&text, Style::new(), width));
                }
            }
        }
        Ask::Questions(..) => {
            rows.extend(ask.question().iter().flat_map(|it| indented(&it.text, asking(), width)));
        }
    }
    rows.push(Line::default());
    rows.extend(list::rows(&options(ask, "", &[]), None, width, usize::MAX - 1));
    rows
}

/// Every character of a text, behind a bar so that it cannot pass for an option.
fn indented(text: &str, style: Style, width: usize) -> Vec<Row> {
    let line = |line: &str| Line::from(Span::styled(line.to_owned(), style));
    let text = safe(text);
    let mut rows: Vec<_> = text.lines().flat_map(|it| fold(line(it), width - 4, 0)).collect();
    rows.iter_mut().for_each(|row| row.spans.insert(0, Span::styled("  │ ", DIM)));
    rows
}

fn asking() -> Style {
    tint(Color::Yellow).patch(BOLD)
}
