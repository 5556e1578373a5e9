//! Tool calls and terminals: live while they run, and then a card in the transcript.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use understudy_client::diff::Diff;
use understudy_client::{CallId, Exit, Outcome, TerminalId, Tool, TurnId};

use crate::diff;
use crate::text::{BOLD, DIM, Row, clip, fold, output_line, relative, span, tint};

/// How much of a card the transcript gets. Ctrl-O has the rest.
const DIFF_ROWS: usize = 60;
const OUTPUT_ROWS: usize = 10;
const LIVE_OUTPUT_ROWS: usize = 5;
const LIVE_CARDS: usize = 8;
const KEPT_OUTPUT: usize = 1 << 20;

type Key = (Option<TurnId>, CallId);

#[derive(Default)]
pub struct Cards {
    pub workspace: String,
    /// The last turn's calls, and older ones that still run.
    calls: Vec<Tool>,
    places: HashMap<Key, usize>,
    running: BTreeSet<usize>,
    /// A digest of each card in the transcript, since agents repeat themselves.
    printed: HashMap<Key, u64>,
    shells: BTreeMap<TerminalId, Shell>,
    /// Calls that only carry a question, which is shown as one.
    questions: Vec<CallId>,
}

#[derive(Default)]
struct Shell {
    command: String,
    output: String,
    exit: Option<Exit>,
    /// Its output is in the transcript.
    printed: bool,
}

impl Cards {
    pub fn new(workspace: String) -> Self {
        Self { workspace, ..Self::default() }
    }

    pub fn begin_turn(&mut self) {
        self.calls = self.running.iter().map(|&at| self.calls[at].clone()).collect();
        self.places = self.calls.iter().enumerate().map(|(at, tool)| (key(tool), at)).collect();
        self.running = (0..self.calls.len()).collect();
        self.shells.retain(|_, shell| !shell.printed);
        self.questions.clear();
    }

    /// The cards of the calls that the turn has left open. Some agents never close them, so they do not stay live.
    pub fn end_turn(&mut self, width: usize) -> Vec<Row> {
        let open = std::mem::take(&mut self.running).into_iter().map(|at| &self.calls[at]);
        let card = |tool| {
            let mut row = clip(self.title(tool, "•"), width.saturating_sub(12));
            row.push_span(Span::styled(" (left open)", DIM));
            row
        };
        let mut rows: Vec<_> = open.map(card).collect();
        for shell in self.shells.values_mut().filter(|shell| shell.exit.is_some()) {
            rows.extend(shell.card(width));
        }
        rows
    }

    pub fn hide_question(&mut self, call: &CallId) {
        self.running.retain(|&at| self.calls[at].id != *call);
        self.questions.push(call.clone());
    }

    /// Takes a call's state, and gives its card if that is finished and new.
    pub fn call(&mut self, mut tool: Tool, width: usize) -> Vec<Row> {
        tool.hidden |= self.questions.contains(&tool.id);
        let at = *self.places.entry(key(&tool)).or_insert(self.calls.len());
        self.calls.splice(at..self.calls.len().min(at + 1), [tool]);
        let tool = &self.calls[at];
        if tool.outcome == Outcome::Running && !tool.hidden {
            self.running.insert(at);
            return Vec::new();
        }
        self.running.remove(&at);
        let digest = digest(tool);
        if tool.hidden || self.printed.insert(key(tool), digest) == Some(digest) {
            return Vec::new();
        }
        let mut rows = vec![clip(self.title(tool, "•"), width)];
        let mut shells = false;
        for id in &tool.terminals {
            let Some(shell) = self.shells.get_mut(id) else { continue };
            shells = true;
            if shell.exit.is_some() && !std::mem::replace(&mut shell.printed, true) {
                rows.extend(excerpt(&shell.output, width));
            }
        }
        let succeeded = tool.outcome == Outcome::Succeeded;
        if succeeded && !tool.diffs.is_empty() {
            rows.extend(diffs(&tool.diffs, &self.workspace, width, DIFF_ROWS));
            if is_named_by_diff(tool, &self.workspace) && tool.parent.is_none() {
                // The first diff's heading takes the place of the path.
                let heading = rows.remove(1).spans.into_iter().skip(1);
                rows[0].spans.splice(3.., [Span::raw(" ")].into_iter().chain(heading));
            }
        } else if !(shells || succeeded && tool.kind == "read") {
            rows.extend(excerpt(tool.output.as_deref().unwrap_or_default(), width));
        }
        rows
    }

    /// Takes a terminal's news, and gives a card if it has ended and no call will show it.
    pub fn terminal(
        &mut self,
        id: &TerminalId,
        command: &str,
        output: &str,
        exit: Option<Exit>,
        width: usize,
    ) -> Vec<Row> {
        let is_claimed = self.is_claimed(id);
        let shell = self.shells.entry(id.clone());
        let shell = shell.or_insert_with(|| Shell { command: command.into(), ..Shell::default() });
        shell.output += output;
        if shell.output.len() > 2 * KEPT_OUTPUT {
            shell.output = format!("…{}", tail(&shell.output, KEPT_OUTPUT));
        }
        shell.exit = exit;
        if shell.exit.is_none() || is_claimed { Vec::new() } else { shell.card(width) }
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty() || self.shells.values().any(|shell| shell.exit.is_none())
    }

    /// What is running, apart from the call that is being asked about.
    pub fn live(&self, spinner: &'static str, asked: Option<&CallId>) -> Vec<Row> {
        let latest = |shell: &Shell| {
            let lines = tail(&shell.output, 4096).trim_end().lines().rev().take(LIVE_OUTPUT_ROWS);
            lines.collect::<Vec<_>>().into_iter().rev().map(output_row).collect::<Vec<_>>()
        };
        let mut rows = Vec::new();
        let calls = self.running.iter().map(|&at| &self.calls[at]);
        for tool in calls.filter(|tool| Some(&tool.id) != asked).take(LIVE_CARDS) {
            rows.push(self.title(tool, spinner));
            rows.extend(
                tool.terminals.iter().filter_map(|id| self.shells.get(id)).flat_map(latest),
            );
            let output = tool.output.as_deref().filter(|_| tool.terminals.is_empty());
            let output = tail(output.unwrap_or_default(), 4096).into();
            rows.extend(latest(&Shell { output, ..Shell::default() }));
        }
        if let more @ 1.. = self.running.len().saturating_sub(LIVE_CARDS) {
            rows.push(Line::styled(format!("  and {more} more"), DIM));
        }
        let alone = self.shells.iter().filter(|(id, it)| it.exit.is_none() && !self.is_claimed(id));
        for (_, shell) in alone.take(LIVE_CARDS) {
            rows.push(shell.title(spinner));
            rows.extend(latest(shell));
        }
        rows
    }

    /// Every call and terminal of the last turn, in full.
    pub fn details(&self, width: usize) -> Vec<Row> {
        let output = |text: &str| {
            text.lines().flat_map(|line| fold(output_row(line), width, 4)).collect::<Vec<_>>()
        };
        let mut rows = Vec::new();
        for tool in self.calls.iter().filter(|tool| !tool.hidden) {
            rows.extend(fold(self.title(tool, "•"), width, 2));
            rows.extend(diffs(&tool.diffs, &self.workspace, width, usize::MAX));
            rows.extend(output(tool.output.as_deref().unwrap_or_default()));
            rows.push(Line::default());
        }
        for shell in self.shells.values() {
            rows.extend(fold(shell.title("•"), width, 2));
            rows.extend(output(&shell.output));
            rows.push(Line::default());
        }
        rows
    }

    fn is_claimed(&self, id: &TerminalId) -> bool {
        self.running.iter().any(|&at| self.calls[at].terminals.contains(id))
    }

    fn title(&self, tool: &Tool, spinner: &'static str) -> Row {
        let verdict = match (tool.outcome, tool.exit_code) {
            (Outcome::Failed, Some(code)) => format!("status {code}"),
            (Outcome::Failed, None) => "failed".into(),
            (Outcome::Refused, _) => "refused".into(),
            (Outcome::Unfinished, _) => "unfinished".into(),
            _ => String::new(),
        };
        let input = relative(tool.input.as_deref().unwrap_or_default(), &self.workspace);
        let mut row = title(tool.outcome, spinner, &tool.name, &verdict, input);
        if tool.parent.is_some() {
            row.spans.insert(0, Span::styled("  ┆ ", DIM));
        }
        row
    }
}

impl Shell {
    /// Its card, unless its output is in the transcript already.
    fn card(&mut self, width: usize) -> Vec<Row> {
        if std::mem::replace(&mut self.printed, true) {
            return Vec::new();
        }
        [clip(self.title("•"), width)].into_iter().chain(excerpt(&self.output, width)).collect()
    }

    fn title(&self, spinner: &'static str) -> Row {
        let (outcome, verdict) = match &self.exit {
            None => (Outcome::Running, String::new()),
            Some(Exit { code: Some(0), .. }) => (Outcome::Succeeded, String::new()),
            Some(exit) => (Outcome::Failed, exit.to_string()),
        };
        title(outcome, spinner, "Terminal", &verdict, &self.command)
    }
}

fn title(outcome: Outcome, spinner: &'static str, name: &str, verdict: &str, input: &str) -> Row {
    let (mark, color) = match outcome {
        Outcome::Running => (spinner, Color::Cyan),
        Outcome::Succeeded => ("✓", Color::Green),
        Outcome::Failed => ("✗", Color::Red),
        Outcome::Refused | Outcome::Unfinished => ("−", Color::Yellow),
    };
    let verdict = if verdict.is_empty() { String::new() } else { format!(" ({verdict})") };
    Line::from(vec![
        Span::styled(format!("{mark} "), tint(color)),
        span(name, BOLD),
        Span::styled(verdict, tint(color)),
        span(&format!(" {input}"), Style::new()),
    ])
}

/// The diffs in at most `limit` rows. If that is not all of them, the last row says so.
pub fn diffs(diffs: &[Diff], workspace: &str, width: usize, limit: usize) -> Vec<Row> {
    let lines = diffs.iter().flat_map(|diff| {
        let gutter = diff::gutter(diff);
        let lines = [diff::heading(diff, workspace)].into_iter().chain(diff::lines(diff));
        lines.map(move |line| (line, gutter))
    });
    let mut rows = Vec::new();
    for (index, (mut line, gutter)) in lines.enumerate() {
        line.spans.insert(0, Span::raw("  "));
        rows.extend(fold(line, width, 2 + gutter).into_iter().map(|row| (index, row)));
        if rows.len() > limit {
            let total: usize = diffs.iter().map(|diff| diff::length(diff) + 1).sum();
            let kept = limit.saturating_sub(1);
            let cut = more(total - rows[kept].0);
            rows.splice(kept.., [(0, cut)]);
            break;
        }
    }
    rows.into_iter().map(|(_, row)| row).collect()
}

/// Whether a call's input is only the path of its first diff.
pub fn is_named_by_diff(tool: &Tool, workspace: &str) -> bool {
    let paths = tool.input.as_ref().zip(tool.diffs.first());
    paths.is_some_and(|(input, diff)| relative(input, workspace) == relative(&diff.path, workspace))
}

pub fn more(lines: usize) -> Row {
    let plural = if lines == 1 { "" } else { "s" };
    Line::styled(format!("  … {lines} more line{plural} (Ctrl-O)"), DIM)
}

/// The start and the end of an output.
fn excerpt(output: &str, width: usize) -> Vec<Row> {
    let mut lines: Vec<_> = output.trim_end().lines().collect();
    let left_out = lines.len().saturating_sub(OUTPUT_ROWS - 1);
    let cut = (left_out > 1).then(|| more(lines.drain(3..3 + left_out).count()));
    let mut rows: Vec<_> = lines.into_iter().map(|line| clip(output_row(line), width)).collect();
    if let Some(cut) = cut {
        rows.insert(3, cut);
    }
    rows
}

fn output_row(line: &str) -> Row {
    Line::styled(format!("  │ {}", output_line(line)), DIM)
}

fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..=text.len())
        .find_map(|at| text.get(at..))
        .unwrap_or_default()
}

fn key(tool: &Tool) -> Key {
    (tool.turn, tool.id.clone())
}

fn digest(tool: &Tool) -> u64 {
    let mut hasher = DefaultHasher::new();
    (tool.outcome as u8).hash(&mut hasher);
    // What an agent says of a call that did not happen is no news.
    if matches!(tool.outcome, Outcome::Succeeded | Outcome::Failed) {
        tool.output.hash(&mut hasher);
        tool.diffs.iter().for_each(|diff| (&diff.path, &diff.old, &diff.new).hash(&mut hasher));
    }
    hasher.finish()
}
