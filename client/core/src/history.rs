//! Rebuilding turns from the history that an agent replays on load (CHAT-3, BUG-15), or for a
//! resume from what the host's journal has kept.

use std::collections::{HashMap, HashSet};
use std::mem;

use serde_json::Value;

use crate::context::Context;
use crate::session::Session;
use crate::turn::{Stage, Verdict};
use crate::{Event, Outcome, Role, TerminalId, Time, TurnId, TurnStatus, Usage};

/// A turn of an earlier run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastTurn {
    pub prompt: String,
    pub usage: Usage,
    pub derived: Option<Usage>,
    /// Its events as they were then. Those that are no part of a history are left out when it is
    /// shown again.
    pub events: Vec<Event>,
}

/// Present while updates are history rather than news.
#[derive(Default)]
pub(crate) struct Replay {
    /// A run of the user's chunks. It is held until it ends, since its turn starts with the prompt.
    run: Vec<Said>,
    began: bool,
    /// Set once the load is answered: when the history counts as complete, if no more comes.
    pub settles_at: Option<Time>,
}

pub(crate) enum Said {
    Text { text: String, name: Option<String>, hidden: bool },
    Block(Value),
}

impl Session {
    /// Takes a piece of a prompt from history.
    pub fn recall(&mut self, cx: &mut Context, said: Said) {
        let Some(replay) = &mut self.replay else { return };
        replay.hear(cx);
        match said {
            // What nobody typed starts no turn (GEMINI-20).
            Said::Text { hidden: true, .. } if replay.run.is_empty() => self.show_said(cx, said),
            _ => replay.run.push(said),
        }
    }

    /// To be called before anything else that belongs to a turn is shown.
    pub fn end_user_run(&mut self, cx: &mut Context) {
        let Some(replay) = &mut self.replay else { return };
        replay.hear(cx);
        let run = mem::take(&mut replay.run);
        if run.is_empty() {
            return;
        }
        let prompt = run.iter().filter_map(|said| match said {
            Said::Text { text, hidden: false, .. } => Some(text.as_str()),
            _ => None,
        });
        self.end_turn(cx, Verdict::new(TurnStatus::Loaded));
        self.begin_turn(cx, Stage::Loaded, prompt.collect());
        run.into_iter().for_each(|said| self.show_said(cx, said));
    }

    fn show_said(&mut self, cx: &mut Context, said: Said) {
        let (session, turn, role) = (self.id.clone(), self.open_turn(), Role::User);
        match said {
            Said::Block(block) => cx.emit(Event::Content { session, turn, role, block }),
            Said::Text { text, name, hidden } => {
                let message = self.messages.find(cx, turn, role, name.as_deref(), None, hidden);
                self.show(cx, &message, text, hidden);
            }
        }
    }

    /// Gemini CLI 0.53 answers first and replays afterwards (GEMINI-32). So unless the history is
    /// plainly there, the session waits for a quiet moment before it prompts.
    pub fn load_answered(&mut self, cx: &mut Context) {
        match &mut self.replay {
            Some(replay) if !replay.began || !replay.run.is_empty() => {
                replay.settles_at = Some(cx.after(cx.settings.timers.settle));
            }
            _ => self.end_replay(cx),
        }
    }

    pub fn end_replay(&mut self, cx: &mut Context) {
        if cx.habits.loads_unknown_ids && self.replay.as_ref().is_some_and(|replay| !replay.began) {
            cx.warn(Some(&self.id), "The agent replayed no history; it may not know this session");
        }
        self.abandon_replay(cx);
    }

    /// Ends the replay without a word on what it lacked.
    pub fn abandon_replay(&mut self, cx: &mut Context) {
        if self.replay.is_some() {
            self.end_user_run(cx);
            self.end_turn(cx, Verdict::new(TurnStatus::Loaded));
            self.replay = None;
        }
    }
}

impl Session {
    /// Shows earlier turns just as a load would, under ids of this run.
    pub fn retell(&mut self, cx: &mut Context, past: Vec<PastTurn>) {
        for PastTurn { prompt, usage, derived, events } in past {
            self.begin_turn(cx, Stage::Loaded, prompt.clone());
            let Some(turn) = &mut self.turn else { return };
            (turn.figures.reported, turn.figures.derived) = (usage, derived);
            let turn = turn.id;
            let is_user = |event: &Event| matches!(event, Event::Text(it) if it.role == Role::User && !it.hidden);
            if !prompt.is_empty() && !events.iter().any(is_user) {
                self.show_said(cx, Said::Text { text: prompt, name: None, hidden: false });
            }
            self.retell_events(cx, turn, events);
            self.end_turn(cx, Verdict::new(TurnStatus::Loaded));
        }
        // The agent has replayed nothing, so its count of prompts is not ours to guess.
        self.prompts.clear();
    }

    fn retell_events(&mut self, cx: &mut Context, turn: TurnId, events: Vec<Event>) {
        // This run's terminals count from 1 as well.
        let earlier = |id: &TerminalId| TerminalId::from(format!("{id}-of-turn-{turn}").as_str());
        let (mut last_state, mut withdrawn) = (HashMap::new(), HashSet::new());
        for event in &events {
            match event {
                Event::Tool { tool, .. } => drop(last_state.insert(tool.id.clone(), tool.clone())),
                Event::Retract { message, .. } => withdrawn.extend([*message]),
                _ => {}
            }
        }
        let mut changes = None;
        for event in events {
            let session = self.id.clone();
            match event {
                Event::Text(text) if !text.hidden && !withdrawn.contains(&text.message) => {
                    let (name, messages) = (format!("{turn} {}", text.message), &mut self.messages);
                    let message =
                        messages.find(cx, Some(turn), text.role, Some(&name), text.parent, false);
                    self.show(cx, &message, text.text, false);
                }
                // A call shows once, where it began and as it ended.
                Event::Tool { tool, .. } => {
                    let Some(mut tool) = last_state.remove(&tool.id) else { continue };
                    tool.turn = Some(turn);
                    tool.terminals = tool.terminals.iter().map(earlier).collect();
                    if tool.outcome == Outcome::Running {
                        tool.outcome = Outcome::Unfinished;
                    }
                    cx.emit(Event::Tool { session, tool });
                }
                Event::Terminal { id, command, output, exit, .. } => {
                    cx.emit(Event::Terminal { session, id: earlier(&id), command, output, exit });
                }
                Event::Content { role, block, .. } => {
                    cx.emit(Event::Content { session, turn: Some(turn), role, block });
                }
                Event::Plan { entries, .. } => cx.emit(Event::Plan { session, entries }),
                Event::Changes { changes: latest, .. } => changes = Some(latest),
                _ => {}
            }
        }
        if let Some(changes) = changes {
            cx.emit(Event::Changes { session: self.id.clone(), turn, changes });
        }
    }
}

impl Replay {
    fn hear(&mut self, cx: &Context) {
        self.began = true;
        if let Some(at) = &mut self.settles_at {
            *at = cx.after(cx.settings.timers.settle);
        }
    }
}
