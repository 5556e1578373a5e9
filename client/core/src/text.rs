//! From chunks to messages (CARD-8, PROMPT-7, BUG-17). This is the hot path.

use std::collections::VecDeque;

use serde_json::Value;

use crate::config::Selector;
use crate::context::Context;
use crate::history::Said;
use crate::provider::{Count, Mark};
use crate::question::block::{Piece, Scanner};
use crate::session::Session;
use crate::turn::Stage;
use crate::{CallId, Event, MessageId, Role, Source, Text, TurnId, prompt};

/// How many messages can still be continued by their `messageId`.
const NAMES_KEPT: usize = 64;

/// A chunk of text as the agent sent it.
pub(crate) struct Chunk<'a> {
    pub role: Role,
    pub text: String,
    /// Its `messageId`.
    pub name: Option<&'a str>,
    pub meta: Value,
    pub parent: Option<CallId>,
}

#[derive(Clone)]
pub(crate) struct Message {
    id: MessageId,
    turn: Option<TurnId>,
    role: Role,
    parent: Option<CallId>,
    hidden: bool,
}

#[derive(Default)]
pub(crate) struct Messages {
    /// The message that an unnamed chunk in the chat can join.
    group: Option<Message>,
    /// The same for hidden text and subagents, which do not interrupt the chat's message.
    aside: Option<Message>,
    named: VecDeque<(String, Message)>,
    /// The message that is being searched for a question block.
    scanned: Option<(Message, Scanner)>,
}

impl Messages {
    pub fn end_group(&mut self) {
        (self.group, self.aside) = (None, None);
    }

    /// The message that a chunk continues, or else a new one in `turn`.
    pub fn find(
        &mut self,
        cx: &mut Context,
        turn: Option<TurnId>,
        role: Role,
        name: Option<&str>,
        parent: Option<CallId>,
        hidden: bool,
    ) -> Message {
        let fits = |it: &&Message| it.role == role && it.parent == parent && it.hidden == hidden;
        let in_chat = !hidden && parent.is_none();
        if in_chat {
            self.aside = None;
        }
        let group = if in_chat { &mut self.group } else { &mut self.aside };
        let known = match name {
            None => group.as_ref().filter(fits).cloned(),
            Some(name) => {
                *group = None;
                let same_name = self.named.iter().rev().filter(|(known, _)| known == name);
                same_name.map(|(_, message)| message).find(fits).cloned()
            }
        };
        known.unwrap_or_else(|| {
            let message = Message { id: cx.last.message.advance(), turn, role, parent, hidden };
            match name {
                None => *group = Some(message.clone()),
                Some(name) => {
                    if self.named.len() == NAMES_KEPT {
                        self.named.pop_front();
                    }
                    self.named.push_back((name.into(), message.clone()));
                }
            }
            message
        })
    }
}

impl Session {
    pub fn chunk(&mut self, cx: &mut Context, chunk: Chunk) {
        let mark = cx.provider.mark(&chunk);
        let Chunk { role, text, name, meta, parent } = chunk;
        let parent = parent.or_else(|| crate::provider::parent(&meta));
        let name = name.or(mark.name.as_deref());
        self.follow_mark(cx, &mark, &text);
        // Qwen Code 0.24 sends empty chunks to carry usage (QWEN-8).
        if text.is_empty() {
            return;
        }
        let mut hidden = mark.hidden;
        if role == Role::User && parent.is_none() {
            if self.replay.is_some() {
                let (name, hidden) = (name.map(Into::into), hidden || prompt::is_preamble(&text));
                return self.recall(cx, Said::Text { text, name, hidden });
            }
            hidden |= self.is_echo(cx, &text);
        } else if !hidden {
            self.end_user_run(cx);
        }
        let turn = match &self.turn {
            Some(turn) if turn.is_live() && !turn.echoed => turn.follows.or(Some(turn.id)),
            _ => self.open_turn(),
        };
        let message = self.messages.find(cx, turn, role, name, parent, hidden);
        if role == Role::Agent && cx.settings.question_tag.is_some() {
            self.scan(cx, message, text);
        } else {
            self.show(cx, &message, text, hidden);
        }
    }

    /// Acts on what the provider has read in a chunk.
    fn follow_mark(&mut self, cx: &mut Context, mark: &Mark, text: &str) {
        // History neither changes the mode nor counts as usage again (QWEN-26).
        if !self.open || self.turn.as_ref().is_some_and(|turn| turn.stage == Stage::Loaded) {
            return;
        }
        if let Some(mode) = &mark.mode {
            self.selected(cx, Selector::Mode, mode);
        }
        if mark.diagnostic {
            cx.diagnose(Source::Protocol, text);
        }
        if mark.restarts {
            self.release_held_text(cx);
            self.messages.end_group();
            if let Some(turn) = self.turn.as_mut().filter(|turn| turn.is_live())
                && let Some(message) = turn.reply_message.take()
                && turn.unbroken
            {
                turn.reply.clear();
                cx.emit(Event::Retract { session: self.id.clone(), message });
            }
        }
        if let Some(count) = mark.usage.as_deref().filter(|_| self.live_turn().is_some()) {
            self.report_usage(cx, |figures| match count {
                Count::OneCall(usage) => figures.reported.add_call(usage),
                Count::Snapshot(usage) => figures.reported.replace_counts(usage),
            });
        }
    }

    /// Whether the agent is repeating the prompt (VIBE-7, AGY-15).
    fn is_echo(&mut self, cx: &Context, text: &str) -> bool {
        let Some(turn) = self.turn.as_mut().filter(|turn| turn.is_live()) else { return false };
        let echo = cx.habits.echoes_prompts || turn.sent.contains(text);
        if echo && !std::mem::replace(&mut turn.echoed, true) && turn.follows.is_some() {
            // What came before it was about the turn before (AGY-19).
            turn.reply.clear();
            self.messages.end_group();
        }
        echo
    }

    /// Keeps question blocks out of the chat (QUESTION-2).
    fn scan(&mut self, cx: &mut Context, message: Message, text: String) {
        if self.messages.scanned.as_ref().is_some_and(|(scanned, _)| scanned.id != message.id) {
            self.release_held_text(cx);
        }
        let ours = message.turn.is_some() && message.turn == self.open_turn();
        if !ours || message.hidden || message.parent.is_some() {
            return self.show(cx, &message, text, message.hidden);
        }
        let tag = cx.settings.question_tag.as_deref().unwrap_or_default();
        let scanned = &mut self.messages.scanned;
        let (_, scanner) = scanned.get_or_insert_with(|| (message.clone(), Scanner::new(tag)));
        for piece in scanner.push(&text) {
            match piece {
                Piece::Text(text) => self.show(cx, &message, text, false),
                Piece::Block(text, questions) => {
                    self.show(cx, &message, text, true);
                    self.turn.iter_mut().for_each(|it| it.questions.extend(questions.clone()));
                }
            }
        }
    }

    /// Shows text that was held back as the possible start of a question block.
    pub fn release_held_text(&mut self, cx: &mut Context) {
        if let Some((message, scanner)) = self.messages.scanned.take()
            && let Some(text) = scanner.finish()
        {
            self.show(cx, &message, text, false);
        }
    }

    pub fn show(&mut self, cx: &mut Context, message: &Message, text: String, hidden: bool) {
        let Message { id, turn, role, ref parent, .. } = *message;
        if let Some(open) = self.turn.as_mut().filter(|open| open.stage != Stage::Ended)
            && (role == Role::Agent && !hidden && parent.is_none())
            // Text before an echo is the reply after all if no echo comes.
            && (turn == Some(open.id) || (turn.is_some() && turn == open.follows && !open.echoed))
            && open.reply_message <= Some(id)
        {
            if open.reply_message.replace(id) != Some(id) {
                open.reply.clear();
            }
            open.reply.push_str(&text);
            (open.ends_on_refusal, open.unbroken) = (false, true);
        }
        let (session, parent) = (self.id.clone(), parent.clone());
        cx.emit(Event::Text(Text { session, turn, message: id, role, text, hidden, parent }));
    }

    /// Takes a content block that is not text.
    pub fn content(&mut self, cx: &mut Context, role: Role, block: Value) {
        if role == Role::User && self.replay.is_some() {
            return self.recall(cx, Said::Block(block));
        }
        if role == Role::User && cx.habits.echoes_prompts && self.live_turn().is_some() {
            return;
        }
        self.end_user_run(cx);
        cx.emit(Event::Content { session: self.id.clone(), turn: self.open_turn(), role, block });
    }

    /// To be called before a tool call or plan is shown: it ends the message before it (CARD-8).
    pub fn interrupt_text(&mut self, cx: &mut Context, by_subagent: bool) {
        self.end_user_run(cx);
        self.messages.aside = None;
        if !by_subagent {
            self.messages.group = None;
            self.turn.iter_mut().for_each(|turn| turn.unbroken = false);
        }
    }
}
