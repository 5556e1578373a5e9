//! Writing rows to the terminal.
//!
//! Ratatui's inline viewport has a fixed height and asks the terminal where its cursor is. Here the
//! live rows grow and shrink, and between frames the hidden cursor rests at their start. A terminal
//! that is resized keeps the cursor with its row, so that start is never lost.

use std::io::{self, Write};

use ratatui::backend::IntoCrossterm;
use ratatui::crossterm::cursor::{MoveTo, MoveToColumn, MoveUp};
use ratatui::crossterm::queue;
use ratatui::crossterm::style::{ContentStyle, Print, PrintStyledContent};
use ratatui::crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate,
};

use crate::screen::Screen;
use crate::text::Row;

/// The room for rows. The last column stays empty, as terminals differ on what filling it does.
#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

pub fn size() -> Size {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = known.unwrap_or((80, 24));
    Size { width: usize::from(columns - 1).max(8), height: rows.into() }
}

pub struct Painter(Screen);

impl Painter {
    pub fn new() -> io::Result<Self> {
        Screen::inline().map(Self)
    }

    /// Adds rows to the transcript, where one that is too long runs on, and replaces the live rows.
    pub fn update(&mut self, finished: &[Row], live: &[Row]) -> io::Result<()> {
        self.0.set_alternate(false)?;
        frame(|out| {
            // From the second column: tmux saves a screen that is cleared from its corner.
            queue!(out, Clear(ClearType::CurrentLine), MoveToColumn(1))?;
            queue!(out, Clear(ClearType::FromCursorDown), Print('\r'))?;
            for row in finished {
                write_row(out, row)?;
                out.extend(b"\r\n");
            }
            write_unwrapped(out, live)?;
            if live.len() > 1 {
                queue!(out, MoveUp(live.len() as u16 - 1))?;
            }
            queue!(out, Print('\r'))
        })
    }

    /// Shows these rows alone, on the alternate screen.
    pub fn cover(&mut self, rows: &[Row]) -> io::Result<()> {
        self.0.set_alternate(true)?;
        frame(|out| {
            queue!(out, MoveTo(0, 0))?;
            write_unwrapped(out, rows)
        })
    }
}

/// One write, so that no half-drawn frame is seen.
fn frame(draw: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<()> {
    let mut out = Vec::new();
    queue!(out, BeginSynchronizedUpdate)?;
    draw(&mut out)?;
    queue!(out, EndSynchronizedUpdate)?;
    let mut stdout = io::stdout().lock();
    stdout.write_all(&out)?;
    stdout.flush()
}

/// Each takes one row, even where the terminal finds an emoji wider than we do.
fn write_unwrapped(out: &mut Vec<u8>, rows: &[Row]) -> io::Result<()> {
    queue!(out, DisableLineWrap)?;
    for (index, row) in rows.iter().enumerate() {
        queue!(out, Print(if index > 0 { "\r\n" } else { "" }), Clear(ClearType::CurrentLine))?;
        write_row(out, row)?;
    }
    queue!(out, EnableLineWrap)
}

fn write_row(out: &mut Vec<u8>, row: &Row) -> io::Result<()> {
    for span in row.spans.iter().filter(|span| !span.content.is_empty()) {
        let style: ContentStyle = row.style.patch(span.style).into_crossterm();
        queue!(out, PrintStyledContent(style.apply(&span.content)))?;
    }
    Ok(())
}
