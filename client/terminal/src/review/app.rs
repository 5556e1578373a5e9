//! The review on a terminal: a stack of views, and the keys that move between them.

use std::io;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::SynchronizedUpdate;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use understudy_client::diff::Diff;
use understudy_client::journal::Archive;
use understudy_platform::signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::group::{self, Group};
use super::view::{self, Body, Rows, View};
use super::{Error, Options, diff_tool, entries, workspace};
use crate::screen::{EndOnSignals, Screen};
use crate::text::{BOLD, DIM, clip, span, tint};

/// How often the journal is looked at for news (JOURNAL-7).
const REFRESH: Duration = Duration::from_millis(500);

struct App {
    /// The one on the screen is last. The review ends with the last of them.
    views: Vec<View>,
    diff_tool: Option<Vec<String>>,
    /// A diff that waits for the terminal, to be shown by the user's tool.
    for_tool: Option<Diff>,
    /// It takes the place of the hints until the next key.
    notice: Option<String>,
    search: String,
    is_typing: bool,
}

pub fn run(views: Vec<View>, options: &Options) -> Result<(), Error> {
    let _signals = EndOnSignals::new([SIGHUP, SIGTERM])?;
    let diff_tool = options.diff_tool.clone().or_else(diff_tool::of_git);
    let mut app = App {
        views,
        diff_tool,
        for_tool: None,
        notice: None,
        search: String::new(),
        is_typing: false,
    };
    while !app.views.is_empty() {
        app.browse()?;
        if let (Some(diff), Some(tool)) = (app.for_tool.take(), &app.diff_tool)
            && let Err(error) = diff_tool::show(tool, &diff)
        {
            app.notice = Some(format!("Cannot run the diff tool `{}`: {error}", tool[0]));
            app.views.push(View::diffs(&[diff], app.workspace()));
        }
    }
    Ok(())
}

impl App {
    /// Holds the terminal until the user leaves, or another program is to have it.
    fn browse(&mut self) -> io::Result<()> {
        // While the terminal is lent out, these are meant for the program that has it.
        let _keys = EndOnSignals::new([SIGINT, SIGQUIT])?;
        let _screen = Screen::full()?;
        let mut terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        let mut has_changed = true;
        while !self.views.is_empty() && self.for_tool.is_none() {
            if has_changed {
                io::stdout()
                    .sync_update(|_| terminal.draw(|frame| self.draw(frame)).map(drop))??;
            }
            let outcome = match event::poll(REFRESH)?.then(event::read).transpose()? {
                Some(Event::Key(key)) if key.is_press() => self.press(key).map(|()| true),
                Some(_) => Ok(true),
                None => self.refresh(),
            };
            has_changed = outcome.unwrap_or_else(|error| {
                self.notice = Some(error.to_string());
                true
            });
        }
        Ok(())
    }

    fn draw(&mut self, frame: &mut ratatui::Frame) {
        let (area, workspace) = (frame.area(), self.workspace().to_owned());
        let (width, height) = (usize::from(area.width), usize::from(area.height).saturating_sub(2));
        let titles: Vec<_> = self.views.iter().map(|view| view.title.as_str()).collect();
        let mut rows =
            vec![clip(span(&titles.join(" › "), BOLD.patch(tint(Color::Cyan))).into(), width)];
        let Some(view) = self.views.last_mut() else { return };
        rows.extend(view.draw(width, height, &workspace));
        rows.resize(height + 1, Line::default());
        let footer = match &self.notice {
            _ if self.is_typing => span(&format!("/{}▏", self.search), Style::new()),
            Some(notice) => span(notice, tint(Color::Yellow)),
            None => span(&view.hints(), DIM),
        };
        rows.push(clip(footer.into(), width));
        frame.render_widget(ratatui::text::Text::from(rows), area);
    }

    fn archive(&self) -> Option<&Archive> {
        self.views.iter().find_map(|view| match &view.body {
            Body::Table(_, Rows::Turns(archive)) => Some(archive.as_ref()),
            _ => None,
        })
    }

    fn workspace(&self) -> &str {
        self.archive().map_or("", workspace)
    }

    fn press(&mut self, key: KeyEvent) -> Result<(), Error> {
        self.notice = None;
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            KeyCode::Char('c' | 'd') if is_control => self.views.clear(),
            _ if is_control => {}
            KeyCode::Char(character) if self.is_typing => self.search.push(character),
            KeyCode::Backspace if self.is_typing => self.is_typing = self.search.pop().is_some(),
            KeyCode::Esc if self.is_typing => self.is_typing = false,
            KeyCode::Enter if self.is_typing => self.find(),
            KeyCode::Char('n') => self.find(),
            KeyCode::Char('/') => (self.search, self.is_typing) = (String::new(), true),
            KeyCode::Char('q') => self.views.clear(),
            KeyCode::Esc | KeyCode::Backspace => drop(self.views.pop()),
            KeyCode::Enter => self.enter()?,
            KeyCode::Char('d') => self.open_diffs()?,
            code => self.views.last_mut().into_iter().for_each(|view| view.press(code)),
        }
        Ok(())
    }

    fn find(&mut self) {
        self.is_typing = false;
        if self.views.last_mut().is_some_and(|view| !view.find(&self.search)) {
            self.notice = Some(format!("`{}` is not here", self.search));
        }
    }

    fn enter(&mut self) -> Result<(), Error> {
        let Some(Body::Table(sheet, rows)) = self.views.last().map(|view| &view.body) else {
            return Ok(());
        };
        let view = match (rows, self.archive()) {
            (Rows::Sessions(sessions), _) => {
                View::turns(Archive::open(&sessions[sheet.selected].journal)?, None)
            }
            (Rows::Turns(archive), _) => View::events(archive, sheet.selected)?,
            (Rows::Events { groups, .. }, Some(archive)) if !groups.is_empty() => {
                View::payloads(archive, &groups[sheet.selected])?
            }
            _ => return self.open_diffs(),
        };
        self.views.push(view);
        Ok(())
    }

    /// The selected call's diffs, or else the turn's changes.
    fn open_diffs(&mut self) -> Result<(), Error> {
        let Some(Body::Table(sheet, rows)) = self.views.last().map(|view| &view.body) else {
            return Ok(());
        };
        let of = |group: &Group| group.diffs().into_iter().cloned().collect::<Vec<_>>();
        let changes = |groups: &[Group]| groups.iter().find(|it| it.is_changes()).map(of);
        let diffs = match rows {
            Rows::Sessions(_) => return Ok(()),
            Rows::Turns(archive) => changes(&group::gather(entries(archive, sheet.selected)?)),
            Rows::Events { groups, .. } => groups
                .get(sheet.selected)
                .map(of)
                .filter(|it| !it.is_empty())
                .or_else(|| changes(groups)),
            Rows::Files(diffs) => Some(vec![diffs[sheet.selected].clone()]),
        };
        let mut diffs = diffs.unwrap_or_default();
        match (diffs.len(), &self.diff_tool) {
            (0, _) => {
                self.notice = Some("The agent supplied no diff of a change in this turn".into())
            }
            (_, None) => self.views.push(View::diffs(&diffs, self.workspace())),
            (1, Some(_)) => self.for_tool = diffs.pop(),
            (_, Some(_)) => self.views.push(View::files(diffs, self.workspace())),
        }
        Ok(())
    }

    /// Takes in what a client has written meanwhile, and says whether there was anything.
    fn refresh(&mut self) -> Result<bool, Error> {
        let Some(stale) = self.archive().filter(|archive| archive.is_stale()) else {
            return Ok(false);
        };
        let mut fresh = Some(Archive::open(stale.path())?);
        for view in self.views.iter_mut().rev() {
            let (Body::Table(sheet, rows), Some(archive)) = (&mut view.body, &fresh) else {
                continue;
            };
            let follows = sheet.selected == sheet.last();
            match rows {
                Rows::Events { turn, groups } => {
                    *groups = group::gather(entries(archive, *turn)?);
                    sheet.fill(groups.iter().map(|it| it.cells(workspace(archive))).collect());
                }
                Rows::Turns(old) => {
                    sheet.fill(view::turn_cells(archive));
                    fresh.take().into_iter().for_each(|archive| **old = archive);
                }
                _ => continue,
            }
            if follows {
                sheet.selected = sheet.last();
            }
        }
        Ok(true)
    }
}
