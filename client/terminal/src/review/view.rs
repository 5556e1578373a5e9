//! The screens of the review: sessions, turns, a turn's events, changed files, and pages of text.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use understudy_client::diff::Diff;
use understudy_client::journal::{Archive, Subject, Turn};

use super::group::{self, Group};
use super::sessions::{self, Session};
use super::sheet::{Column, Sheet, excerpt, step};
use super::{Error, entries, turns, workspace};
use crate::diff;
use crate::text::{BOLD, DIM, Row, clip, fold, span, tint, wrap};

/// How many raw lines of one event a page has, and how many lines of text in all.
const MAX_PAYLOADS: usize = 500;
const MAX_LINES: usize = 100_000;
const THE_REST: &str = "The rest is left out here; `understudy review --turn N --json` prints all.";

/// How many rows below a table tell more of its selected row.
const PREVIEW: usize = 6;

pub struct View {
    pub title: String,
    pub body: Body,
}

pub enum Body {
    Table(Sheet, Rows),
    Page(Page),
}

/// What the rows of a table stand for.
pub enum Rows {
    Sessions(Vec<Session>),
    /// Row 0 is for what belongs to no turn.
    Turns(Box<Archive>),
    Events {
        turn: usize,
        groups: Vec<Group>,
    },
    Files(Vec<Diff>),
}

pub struct Page {
    lines: Vec<Row>,
    /// The lines as they were folded last, and to what width.
    rows: (Vec<Row>, usize),
    top: usize,
    height: usize,
}

impl View {
    fn table(
        title: String,
        columns: &'static [Column],
        cells: Vec<Vec<String>>,
        rows: Rows,
    ) -> Self {
        Self { title, body: Body::Table(Sheet::new(columns, cells), rows) }
    }

    fn page(title: String, lines: impl Iterator<Item = Row>) -> Self {
        let mut lines: Vec<_> = lines.take(MAX_LINES + 1).collect();
        if let Some(last) = lines.get_mut(MAX_LINES) {
            *last = Line::styled(THE_REST, DIM);
        }
        Self { title, body: Body::Page(Page { lines, rows: (Vec::new(), 0), top: 0, height: 1 }) }
    }

    pub fn sessions(title: &str, sessions: Vec<Session>) -> Self {
        let cells = sessions.iter().map(Session::cells).collect();
        Self::table(title.into(), &sessions::COLUMNS, cells, Rows::Sessions(sessions))
    }

    /// It starts on the last turn, unless another is given.
    pub fn turns(archive: Archive, selected: Option<usize>) -> Self {
        let agent = archive.run().map_or("", |run| &run.agent);
        let session = archive.turns().last().map_or("without turns", |turn| turn.session.as_str());
        let title = format!("{agent} session {session}").trim_start().into();
        let mut sheet = Sheet::new(&turns::COLUMNS, turn_cells(&archive));
        sheet.selected = selected.unwrap_or(sheet.last());
        Self { title, body: Body::Table(sheet, Rows::Turns(Box::new(archive))) }
    }

    pub fn events(archive: &Archive, turn: usize) -> Result<Self, Error> {
        let groups = group::gather(entries(archive, turn)?);
        let cells = groups.iter().map(|group| group.cells(workspace(archive))).collect();
        let title = if turn == 0 { "outside turns".into() } else { format!("turn {turn}") };
        Ok(Self::table(title, &group::COLUMNS, cells, Rows::Events { turn, groups }))
    }

    pub fn files(diffs: Vec<Diff>, workspace: &str) -> Self {
        const COLUMNS: [Column; 1] = [Column::elastic("file")];
        let cells = diffs.iter().map(|it| vec![diff::heading(it, workspace).to_string()]).collect();
        Self::table("changes".into(), &COLUMNS, cells, Rows::Files(diffs))
    }

    pub fn diffs(diffs: &[Diff], workspace: &str) -> Self {
        let lines = diffs.iter().flat_map(|it| {
            [diff::heading(it, workspace)]
                .into_iter()
                .chain(diff::lines(it))
                .chain([Line::default()])
        });
        Self::page("diff".into(), lines)
    }

    /// What a group says, and then the raw lines that it came from.
    pub fn payloads(archive: &Archive, group: &Group) -> Result<Self, Error> {
        let (label, text) = group.words(workspace(archive));
        let mut sections = Vec::new();
        if let Subject::Event(event) = &group.subject {
            sections.push((label.clone(), text));
            if group.lines.is_empty() {
                sections
                    .push(("the client's event".into(), format!("{:#}", serde_json::json!(event))));
            }
        }
        for line in group.lines.iter().take(MAX_PAYLOADS) {
            sections.extend(archive.payload(line)?.map(|(from, payload)| {
                let text = payload.as_str().map_or_else(|| format!("{payload:#}"), String::from);
                (group::direction(from).into(), text)
            }));
        }
        let lines = sections.iter().flat_map(|(heading, text)| {
            let heading = Line::from(span(&format!("── {heading}"), tint(Color::Cyan)));
            [heading].into_iter().chain(text.lines().map(|line| span(line, Style::new()).into()))
        });
        let rest = (group.lines.len() > MAX_PAYLOADS).then(|| Line::styled(THE_REST, DIM));
        Ok(Self::page(label, lines.chain(rest)))
    }

    pub fn press(&mut self, key: KeyCode) {
        match &mut self.body {
            Body::Table(sheet, _) => sheet.press(key),
            Body::Page(page) => page.top = step(page.top, page.last_top(), page.height, key),
        }
    }

    /// Goes to the next row that has this text, in any case, and says whether there is one.
    pub fn find(&mut self, text: &str) -> bool {
        let text = text.to_lowercase();
        let has = |within: &str| within.to_lowercase().contains(&text);
        let after = |at: usize, count: usize| (at + 1..count).chain(0..count.min(at + 1));
        match &mut self.body {
            Body::Table(sheet, rows) => {
                let turn = |at: usize| match &*rows {
                    Rows::Turns(archive) => archive.turns().get(at.checked_sub(1)?),
                    _ => None,
                };
                let fits = |&at: &usize| match turn(at) {
                    Some(_) if text.parse::<usize>().is_ok() => sheet.rows[at][0] == text,
                    Some(turn) if has(&turn.prompt) || has(&turn.reply) => true,
                    _ => sheet.rows[at].iter().any(|cell| has(cell)),
                };
                let found = after(sheet.selected, sheet.rows.len()).find(fits);
                found.inspect(|at| sheet.selected = *at).is_some()
            }
            Body::Page(page) => {
                let found = after(page.top, page.rows.0.len())
                    .find(|&at| has(&page.rows.0[at].to_string()));
                found.inspect(|at| page.top = *at).is_some()
            }
        }
    }

    /// Where in it the user is, and the keys that are of use there.
    pub fn hints(&self) -> String {
        let (sheet, rows) = match &self.body {
            Body::Table(sheet, rows) => (sheet, rows),
            Body::Page(Page { rows: (rows, _), top, height, .. }) => {
                let seen = rows.len().min(top + height);
                return format!(
                    "{seen} of {} rows · ↑↓ Space scroll · / find · Esc back · q quit",
                    rows.len()
                );
            }
        };
        let keys = match rows {
            Rows::Sessions(_) => "Enter turns",
            Rows::Turns(_) => "Enter events · d changes",
            Rows::Events { .. } => "Enter payloads · d diff · Esc back",
            Rows::Files(_) => "Enter diff · Esc back",
        };
        let columns = if sheet.has_more_columns { " · ←→ more columns" } else { "" };
        format!("{keys}{columns} · / find · q quit")
    }

    pub fn draw(&mut self, width: usize, height: usize, workspace: &str) -> Vec<Row> {
        let (sheet, rows) = match &mut self.body {
            Body::Table(sheet, rows) => (sheet, rows),
            Body::Page(page) => return page.draw(width, height),
        };
        let mut preview = match rows {
            _ if height < 2 * PREVIEW + 2 => return sheet.draw(width, height),
            Rows::Turns(archive) => match sheet.selected.checked_sub(1) {
                Some(at) => turn_preview(&archive.turns()[at], width),
                None => {
                    vec![Line::styled("Handshakes, settings and all that came between turns.", DIM)]
                }
            },
            Rows::Events { groups, .. } => {
                let text = groups.get(sheet.selected).map(|group| group.words(workspace).1);
                let start: String =
                    text.unwrap_or_default().chars().take(PREVIEW * width).collect();
                wrap(Span::raw(""), &start, Style::new(), width)
            }
            Rows::Sessions(_) => {
                let named = sessions::COLUMNS.iter().zip(&sheet.rows[sheet.selected]).skip(4);
                named
                    .flat_map(|(column, cell)| fold(labelled(column.name, cell), width, LABEL))
                    .collect()
            }
            Rows::Files(_) => return sheet.draw(width, height),
        };
        preview.resize(PREVIEW, Line::default());
        let rule = Line::styled("─".repeat(width), DIM);
        [sheet.draw(width, height - PREVIEW - 1), vec![rule], preview].concat()
    }
}

impl Page {
    fn last_top(&self) -> usize {
        self.rows.0.len().saturating_sub(self.height)
    }

    fn draw(&mut self, width: usize, height: usize) -> Vec<Row> {
        if self.rows.1 != width {
            let rows = self.lines.iter().flat_map(|line| fold(line.clone(), width, 0));
            self.rows = (rows.collect(), width);
        }
        self.height = height;
        self.rows.0.iter().skip(self.top.min(self.last_top())).take(height).cloned().collect()
    }
}

pub fn turn_cells(archive: &Archive) -> Vec<Vec<String>> {
    let turns = archive.turns().iter().zip(1..).map(|(turn, number)| turns::cells(number, turn));
    [vec![String::new(), "(outside turns)".into()]].into_iter().chain(turns).collect()
}

const LABEL: usize = 8;

fn labelled(label: &str, text: &str) -> Row {
    Line::from(vec![Span::styled(format!("{label:LABEL$}"), BOLD), span(text, Style::new())])
}

/// What a narrow table has no room for.
fn turn_preview(turn: &Turn, width: usize) -> Vec<Row> {
    let facts = [
        Some(turns::status(turn)),
        turn.stop.clone(),
        turn.model.clone(),
        turn.started.map(turns::minute),
        turn.milliseconds.map(|took| format!("{:.1} s", took as f64 / 1e3)),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let error = turn.error.as_ref().map(|error| ("error", excerpt(&error.message)));
    let texts = [
        ("prompt", excerpt(&turn.prompt)),
        ("reply", excerpt(&turn.reply)),
        ("status", facts.join(" · ")),
    ];
    let texts =
        texts.into_iter().chain(error).map(|(label, text)| clip(labelled(label, &text), width));
    let usage = turns::usage_in_words(&turn.usage, turn.derived.as_ref());
    texts
        .chain(wrap(labelled("usage", "").spans.swap_remove(0), &usage, Style::new(), width))
        .collect()
}
