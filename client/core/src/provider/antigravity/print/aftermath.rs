//! What follows a print-mode result. The agent cannot ask anything while it runs, so denied calls,
//! questions and plans are put to the user now, and the answers go back as another message in the
//! same turn (AGY-2 to 5, 10 and 11).

use std::collections::VecDeque;
use std::mem;

use serde_json::{Value, json};

use super::super::home::{self, Findings};
use super::{Bridge, MODES, Output};
use crate::json::Lenient;
use crate::wire::Message;
use crate::{Completion, Failure, Time};

pub(super) struct Aftermath {
    result: Value,
    wait: Wait,
    findings: Findings,
    /// The denied calls still to ask about: the call's id and the rule that would allow it.
    denied: VecDeque<(String, String)>,
    /// The rules that the user has granted, each with whether it is to last.
    granted: Vec<(String, bool)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Stderr(Time),
    /// For the transcript to catch up.
    Lag(Time),
    File,
    Permission,
    Answers,
    Plan,
}

/// Work on the agent's files. It is done one piece at a time, so that no edit undoes another.
#[derive(Default)]
pub(super) struct Files {
    queue: VecDeque<Chore>,
    /// The rules to take out again when the turn ends.
    one_time: Vec<String>,
}

enum Chore {
    Transcript {
        path: String,
        again: bool,
    },
    Grant(Vec<(String, bool)>),
    Revoke(Vec<String>),
    /// The settings are being written. `retry` sends the agent back to its denied calls.
    Saving {
        retry: bool,
    },
}

impl Bridge {
    fn aftermath(&mut self) -> Option<&mut Aftermath> {
        self.turn.as_mut()?.aftermath.as_mut()
    }

    fn wait_for(&mut self, wait: Wait) {
        self.aftermath().into_iter().for_each(|aftermath| aftermath.wait = wait);
    }

    pub(super) fn conclude(&mut self, result: &Value) {
        let Some(turn) = &mut self.turn else { return };
        let updates = turn.steps.conclude(result);
        // What a timeout leaves looks like this, and its notice is on the other pipe.
        let suspect = result["status"] == "SUCCESS"
            && result["usage"]["total_tokens"] == 0
            && !turn.timed_out;
        turn.aftermath = Some(Aftermath {
            result: result.clone(),
            wait: Wait::Stderr(self.now.saturating_add(self.settle)),
            findings: Findings::default(),
            denied: VecDeque::new(),
            granted: Vec::new(),
        });
        updates.into_iter().for_each(|update| self.update(update));
        if !suspect {
            self.read_transcript(false);
        }
    }

    pub(super) fn stop_waiting_for_stderr(&mut self) {
        if self.aftermath().is_some_and(|it| matches!(it.wait, Wait::Stderr(_))) {
            self.read_transcript(false);
        }
    }

    pub fn deadline(&self) -> Option<Time> {
        match self.turn.as_ref()?.aftermath.as_ref()?.wait {
            Wait::Stderr(until) | Wait::Lag(until) => Some(until),
            _ => None,
        }
    }

    pub fn timeout(&mut self, now: Time) {
        self.now = now;
        match self.aftermath().map(|aftermath| aftermath.wait) {
            Some(Wait::Stderr(until)) if until <= now => self.read_transcript(false),
            Some(Wait::Lag(until)) if until <= now => self.read_transcript(true),
            _ => {}
        }
    }

    fn read_transcript(&mut self, again: bool) {
        self.wait_for(Wait::File);
        let place = self.home.as_deref().zip(self.turn.as_ref());
        match place.and_then(|(home, turn)| home::transcript_path(home, &turn.steps.conversation)) {
            Some(path) => self.add_chore(Chore::Transcript { path, again }),
            None => self.take_transcript(None, true),
        }
    }

    fn take_transcript(&mut self, transcript: Option<&str>, last_try: bool) {
        let Some(turn) = &mut self.turn else { return };
        let Some(aftermath) = turn.aftermath.as_mut().filter(|it| it.wait == Wait::File) else {
            return;
        };
        aftermath.findings = Findings::new(&turn.steps, transcript);
        if aftermath.findings.lags && !last_try {
            aftermath.wait = Wait::Lag(self.now.saturating_add(self.settle));
            return;
        }
        let denied = turn.steps.tools.iter().filter(|(_, step)| step.denied && self.home.is_some());
        // In a rule, `*` would allow more than this call.
        let exact = |(_, target): &(&str, String)| !target.is_empty() && !target.contains('*');
        let rules = denied.filter_map(|(&at, step)| Some((at, step.action().filter(exact)?)));
        aftermath.denied = rules
            .map(|(at, (action, target))| (turn.steps.call_id(at), format!("{action}({target})")))
            .collect();
        let names = aftermath.result["denied_actions"].items().iter();
        let names: Vec<_> =
            names.filter_map(|it| it.first_text(&["display_name", "action"])).collect();
        if aftermath.denied.is_empty() && !names.is_empty() {
            self.output.push_back(Output::Warn(format!(
                "The agent's own rules denied: {}",
                names.join(", ")
            )));
        }
        mem::take(&mut aftermath.findings.updates)
            .into_iter()
            .for_each(|update| self.update(update));
        self.go_on();
    }

    /// Asks the next thing, or else ends the turn.
    fn go_on(&mut self) {
        let Some(turn) = &mut self.turn else { return };
        let Some(aftermath) = &mut turn.aftermath else { return };
        let option = |id: &str, name: &str| json!({"optionId": id, "name": name, "kind": id});
        let options = [
            option("allow_once", "Allow"),
            option("allow_always", "Always allow"),
            option("reject_once", "Deny"),
        ];
        let (session, result) = (&turn.session, &aftermath.result);
        let (wait, method, params) = if result["status"] != "SUCCESS" || turn.timed_out {
            return self.finish();
        } else if let Some((call, _)) = aftermath.denied.front() {
            let params =
                json!({"sessionId": session, "toolCall": {"toolCallId": call}, "options": options});
            (Wait::Permission, "session/request_permission", params)
        } else if !aftermath.granted.is_empty() {
            aftermath.wait = Wait::File;
            let granted = mem::take(&mut aftermath.granted);
            return self.add_chore(Chore::Grant(granted));
        } else if !aftermath.findings.questions.is_empty() {
            let params = json!({"sessionId": session, "mode": "form", "requestedSchema": aftermath.findings.schema()});
            (Wait::Answers, "elicitation/create", params)
        } else if let Some(plan) = aftermath.findings.plan.take() {
            let id = format!("{}:plan:{}", turn.steps.conversation, self.messages_sent);
            let call = json!({"toolCallId": id, "title": "Plan", "kind": "switch_mode", "status": "completed", "rawInput": {"plan": plan}});
            let options = [&options[0], &options[2]];
            (
                Wait::Plan,
                "session/request_permission",
                json!({"sessionId": session, "toolCall": call, "options": options}),
            )
        } else {
            return self.finish();
        };
        aftermath.wait = wait;
        let request =
            Message::Request { id: self.messages_sent.into(), method: method.into(), params };
        self.output.push_back(Output::Message(request));
    }

    pub(super) fn user_answered(&mut self, result: &Value) {
        let Some(aftermath) = self.aftermath() else { return };
        let option = result["outcome"]["optionId"].text();
        match aftermath.wait {
            Wait::Permission => {
                let rule = aftermath.denied.pop_front().filter(|_| option.starts_with("allow"));
                aftermath.granted.extend(rule.map(|(_, rule)| (rule, option == "allow_always")));
            }
            Wait::Answers if result["action"] == "accept" => {
                let answers = aftermath.findings.answers(&result["content"]);
                return self.carry_on(&answers);
            }
            Wait::Answers => aftermath.findings.questions.clear(),
            Wait::Plan if option == "allow_once" => {
                if self.mode == MODES[0] {
                    (self.mode, self.stale) = (MODES[1].into(), true);
                    self.update(
                        json!({"sessionUpdate": "current_mode_update", "currentModeId": self.mode}),
                    );
                }
                return self.carry_on(crate::permission::GO_AHEAD);
            }
            Wait::Plan => {}
            Wait::Stderr(_) | Wait::Lag(_) | Wait::File => return,
        }
        self.go_on();
    }

    fn carry_on(&mut self, message: &str) {
        if self.turn.as_mut().and_then(|turn| turn.aftermath.take()).is_some() {
            self.say(message.into());
        }
    }

    fn finish(&mut self) {
        let timed_out = self.turn.as_ref().is_some_and(|turn| turn.timed_out);
        let Some(Aftermath { result, .. }) = self.aftermath() else { return };
        let ending = match result["status"].text() {
            "SUCCESS" => Ok(json!({"stopReason": "end_turn", "_meta": {"partial": timed_out}})),
            "CANCELED" | "INTERRUPTED" => Ok(json!({"stopReason": "cancelled"})),
            "WAITING" | "RUNNING" => Ok(json!({})),
            status => Err(Failure::new(match result.first_text(&["error"]) {
                Some(error) => error.into(),
                None => format!("The turn ended with the status `{status}`"),
            })),
        };
        self.end_turn(ending);
    }

    pub(super) fn revoke_one_time_rules(&mut self) {
        let rules = mem::take(&mut self.files.one_time);
        if !rules.is_empty() {
            // A running process has read them.
            self.stale = true;
            self.add_chore(Chore::Revoke(rules));
        }
    }

    /// Whether the agent's settings are still being changed.
    pub fn has_chores(&self) -> bool {
        !self.files.queue.is_empty()
    }

    fn add_chore(&mut self, chore: Chore) {
        self.files.queue.push_back(chore);
        if self.files.queue.len() == 1 {
            self.begin_chore();
        }
    }

    fn settings_path(&self) -> String {
        home::settings_path(self.home.as_deref().unwrap_or_default())
    }

    fn begin_chore(&mut self) {
        let path = match self.files.queue.front() {
            Some(Chore::Transcript { path, .. }) => path.clone(),
            Some(_) => self.settings_path(),
            None => return self.resume(),
        };
        self.output.push_back(Output::Read(path));
    }

    pub fn completed(&mut self, completion: &Completion, now: Time) {
        self.now = now;
        // It stays in the queue meanwhile, so that a chore that it adds waits its turn.
        let Some(front) = self.files.queue.front_mut() else { return };
        let retry = matches!(front, Chore::Grant(_));
        let read = if let Completion::File { text, .. } = completion {
            Some(text.as_deref())
        } else {
            None
        };
        let edited = match mem::replace(front, Chore::Saving { retry }) {
            Chore::Transcript { again, .. } => {
                self.take_transcript(read.flatten(), again);
                return self.next_chore();
            }
            Chore::Saving { retry } if *completion == Completion::Done => {
                if retry {
                    self.stale = true;
                    self.carry_on("The denied actions are allowed now. Try them again.");
                }
                return self.next_chore();
            }
            Chore::Saving { .. } => None,
            Chore::Revoke(rules) => read.and_then(|text| home::with_rules(text, &rules, false)),
            // The turn was cancelled meanwhile.
            Chore::Grant(_) if self.aftermath().is_none() => return self.next_chore(),
            Chore::Grant(granted) => {
                let rules: Vec<_> = granted.iter().map(|(rule, _)| rule.clone()).collect();
                let edited = read.and_then(|text| home::with_rules(text, &rules, true));
                let added = edited.iter().flat_map(|(_, added)| added.clone());
                self.files
                    .one_time
                    .extend(added.filter(|rule| !granted.contains(&(rule.clone(), true))));
                // If the rules were there already, a deny rule wins, and trying again is of no use.
                edited.filter(|(_, added)| !added.is_empty())
            }
        };
        match edited {
            Some((text, _)) => self.output.push_back(Output::Write(self.settings_path(), text)),
            None => {
                let message = format!("The rules in {} were not changed", self.settings_path());
                self.output.push_back(Output::Warn(message));
                if self.aftermath().is_some_and(|aftermath| aftermath.wait == Wait::File) {
                    self.finish();
                }
                self.next_chore();
            }
        }
    }

    fn next_chore(&mut self) {
        self.files.queue.pop_front();
        self.begin_chore();
    }
}
