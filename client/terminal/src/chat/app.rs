//! The chat's state. [`events`] changes it, [`keys`] turns the user's input into acts, and [`live`]
//! draws it.

mod events;
mod keys;
mod live;
mod send;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use understudy_client::chat::{Asks, Earlier, Outcome, Unattended};
use understudy_client::{Act, AskId, Client, Journal, PlanEntry, SessionId, Settings, Usage};

use super::Ending;
use super::cards::Cards;
use super::editor::Editor;
use super::history::History;
use super::menu::Offers;
use super::pager::Pager;
use super::paint::{self, Size};
use super::transcript::Transcript;
use crate::text::{DIM, Row};

/// The pace of the spinner.
pub const TICK: Duration = Duration::from_millis(120);

/// While the pager hides the transcript, the agent waits once this many bytes have piled up.
const MAX_BACKLOG: usize = 8 << 20;

/// An ask, and the number of its question.
type Asked = Option<(AskId, usize)>;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Starting,
    Chatting,
    Leaving,
}

pub struct App {
    pub client: Client,
    stage: Stage,
    failed: bool,
    size: Size,
    transcript: Transcript,
    cards: Cards,
    offers: Offers,
    asks: Asks,
    /// The ask that the last frame showed.
    seen: Asked,
    unattended: Unattended,
    agent: String,
    session: Session,
    /// The last lines of the agent's stderr.
    log: VecDeque<String>,
    /// The last failure that was shown, as each act that waited repeats it.
    failure: String,
    outbox: Outbox,
    line: Typing,
    history: History,
    pager: Option<Pager>,
    epoch: Instant,
}

/// What is known of the open session.
#[derive(Default)]
struct Session {
    id: Option<SessionId>,
    has_turns: bool,
    turn: Option<Turn>,
    plan: Vec<PlanEntry>,
    /// The transcript does not have this plan yet.
    plan_is_news: bool,
    usage: Usage,
    /// The last usage that was printed.
    usage_line: String,
    suggestion: Option<String>,
}

struct Turn {
    began: Instant,
    loaded: bool,
    /// What it has changed, a file a row.
    changes: Vec<Row>,
}

/// What the user has sent, and the client has not finished with.
#[derive(Default)]
struct Outbox {
    /// A session is being opened, and what the user enters waits in `held`.
    opening: Option<Act>,
    has_opened: bool,
    held: VecDeque<String>,
    /// Prompts whose turn has not begun.
    queued: VecDeque<String>,
    /// They are kept for after a login.
    awaits_login: bool,
    /// Local commands that are running. What they report is shown even if it is no news.
    commands: VecDeque<String>,
    listed_terminals: bool,
    /// An answer that the client may yet refuse.
    answer: Option<String>,
    cancelling: bool,
}

/// The user's line, and the list that goes with it.
#[derive(Default)]
struct Typing {
    editor: Editor,
    /// What was being asked when it was begun (QUESTION-10).
    begun_at: Asked,
    /// The client's completions of it, or `None` while no menu is wanted.
    completions: Option<Vec<String>>,
    picked: Option<usize>,
    ticked: Vec<String>,
    /// Shown until the next key.
    notice: Option<String>,
    /// The last key was a Ctrl-C with nothing to cancel.
    about_to_leave: bool,
}

impl App {
    pub fn new(client: Client, settings: &Settings, yes: bool) -> Self {
        let private = settings.journal == Some(Journal::Enabled(false));
        let size = paint::size();
        Self {
            client,
            stage: Stage::Starting,
            failed: false,
            size,
            transcript: Transcript::new(size.width),
            cards: Cards::new(settings.cwd.clone()),
            offers: Offers::default(),
            asks: Asks::default(),
            seen: None,
            unattended: Unattended::new(yes, false),
            agent: settings.agent[0]
                .rsplit(std::path::is_separator)
                .next()
                .unwrap_or_default()
                .into(),
            session: Session::default(),
            log: VecDeque::new(),
            failure: String::new(),
            outbox: Outbox::default(),
            line: Typing::default(),
            history: if private { History::default() } else { History::saved() },
            pager: None,
            epoch: Instant::now(),
        }
    }

    pub fn begin(&mut self, earlier: Option<Earlier>, greeting: Option<&str>) {
        if let Some(greeting) = greeting {
            self.transcript.note("", greeting, DIM).begin();
        }
        if let Some(earlier) = earlier {
            self.open(earlier.act());
        }
    }

    /// Ends the agent without waiting for it to finish.
    pub fn abort(&mut self) {
        (self.stage, self.failed, self.pager) = (Stage::Leaving, true, None);
        self.client.terminate();
    }

    /// Finishes the transcript, as the terminal is about to go to someone else.
    pub fn wrap_up(&mut self) {
        self.pager = None;
        self.transcript.end_message();
        if self.stage == Stage::Leaving {
            let Outbox { queued, held, .. } = std::mem::take(&mut self.outbox);
            self.report_unsent(queued.into_iter().chain(held).chain([self.line.editor.text()]));
        }
    }

    fn report_unsent(&mut self, texts: impl IntoIterator<Item = String>) {
        for text in texts.into_iter().filter(|text| !text.trim().is_empty()) {
            self.transcript.begin().note("Not sent: ", &text, DIM);
        }
    }

    pub fn ending(self) -> Ending {
        let outcome = if self.failed { Outcome::Failed } else { Outcome::Completed };
        Ending { outcome, session: self.session.id.filter(|_| self.session.has_turns) }
    }

    pub fn take_finished(&mut self) -> Vec<Row> {
        self.transcript.take()
    }

    pub fn is_backed_up(&self) -> bool {
        self.pager.is_some() && self.transcript.backlog() > MAX_BACKLOG
    }

    pub fn has_unseen_ask(&self) -> bool {
        self.pager.is_none() && self.seen != self.asks.shown()
    }
}
