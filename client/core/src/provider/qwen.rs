//! Qwen Code 0.24, and its fork GigaCode.

use serde_json::{Map, Value, json};

use super::{Count, Extension, Habits, Mark, Notice, Provider, keep_unfinished};
use crate::card::Call;
use crate::changes::Edit;
use crate::config::Selector;
use crate::json::Lenient;
use crate::permission::selected;
use crate::question::{Ending, Field, Form};
use crate::rpc::invalid;
use crate::text::Chunk;
use crate::turn::{Turn, Verdict};
use crate::update::outcome;
use crate::{
    CallId, Failure, OptionKind, PermissionOption, Policy, ProviderId, Tool, TurnStatus, Usage,
};

pub(super) struct Qwen {
    pub gigacode: bool,
}

/// The call of the subagent that an update comes from (QWEN-23).
pub(crate) fn parent(meta: &Value) -> Option<CallId> {
    meta["parentToolCallId"].as_str().map(Into::into)
}

impl Provider for Qwen {
    fn habits(&self) -> Habits {
        Habits { id: ProviderId::Qwen, plain_allow: Some("proceed_once"), ..Habits::default() }
    }

    fn recognises(&self, name: &str, _answer: &Value) -> bool {
        name.starts_with(if self.gigacode { "gigacode" } else { "qwen" })
    }

    /// In the modes that do not ask, the guard would see nothing.
    fn modes(&self, policy: Policy, fenced: bool) -> &'static [&'static str] {
        match policy {
            Policy::Plan => &["plan"],
            Policy::AcceptEdits if !fenced => &["auto-edit"],
            Policy::Bypass if !fenced => &["yolo"],
            _ => &["default"],
        }
    }

    fn mark(&self, chunk: &Chunk) -> Mark {
        let meta = &chunk.meta;
        if meta.is_null() {
            return Mark::default();
        }
        let usage = Some(Usage::from_counts(&meta["usage"])).filter(|usage| !usage.is_empty());
        // Qwen ends each model call with an empty chunk that counts that call alone (QWEN-8).
        // GigaCode's chunks carry the turn so far (USAGE-5).
        let count =
            if self.gigacode || !chunk.text.is_empty() { Count::Snapshot } else { Count::OneCall };
        // What it says when a background task ends is a message of its own (QWEN-4).
        let name = (meta["qwenDiscreteMessage"] == true)
            .then(|| format!("{} {}", meta["source"], meta["backgroundTask"]["taskId"]));
        let usage = usage.filter(|_| meta["backgroundTurn"].is_null());
        Mark { usage: usage.map(count).map(Box::new), name, ..Mark::default() }
    }

    /// A new file has empty old text. A file that exists, it reads first (QWEN-15).
    fn correct(&self, _call: &Call, _item: &Value, edit: &mut Edit) {
        edit.old.take_if(|old| old.is_empty() && !edit.was_empty);
    }

    fn amend(&self, call: &Call, tool: &mut Tool) {
        keep_unfinished(call, tool);
        match call.meta["toolName"].text() {
            name if name.starts_with("mcp__") => tool.name = name.into(), // QWEN-25
            "agent" | "task" => {
                tool.name = "Task".into();
                tool.input = call.input["description"].string();
            }
            "glob" => tool.name = "Glob".into(),
            "grep_search" => {
                tool.name = "Grep".into();
                tool.input = call.input["pattern"].string().or(tool.input.take());
            }
            _ => {}
        }
    }

    /// A refusal ends the turn with `end_turn` and no word (QWEN-9).
    fn verdict(&self, result: &Value, turn: &Turn) -> Option<Verdict> {
        (turn.ends_on_refusal && result["stopReason"] == "end_turn")
            .then(|| Verdict::new(TurnStatus::Incomplete))
    }

    /// QWEN-5, QWEN-6
    fn question(&self, call: &Call, options: &[PermissionOption]) -> Option<Result<Form, Failure>> {
        let lists = [&call.input["questions"], &call.meta["qwenQuestions"]];
        let fields =
            lists.iter().map(|list| Field::read_all(list.items())).find(|it| !it.is_empty())?;
        let id_of =
            |kind| options.iter().find(|option| option.kind == kind).map(|it| it.id.clone());
        let Some(submit) = id_of(OptionKind::AllowOnce) else {
            return Some(Err(invalid(
                "A question needs an `allow_once` option to be answered with",
            )));
        };
        let reject = id_of(OptionKind::RejectOnce);
        let form = Form::new(fields, move |fields, ending| match (ending, &reject) {
            (Ending::Answered, _) => {
                let answers: Map<_, _> =
                    fields.iter().map(|it| (it.name.clone(), it.words().into())).collect();
                let mut result = selected(&submit);
                // It breaks EXT-1, but under `_meta` the answers are ignored.
                result["answers"] = answers.into();
                result
            }
            (Ending::Declined, Some(reject)) => selected(reject),
            _ => outcome("cancelled"),
        });
        Some(Ok(form.about(Some(call.id.clone()), None)))
    }

    /// QWEN-3. Its requests get -32601, which tells it to go on without them (QWEN-2, QWEN-4).
    fn extension(&self, method: &str, params: &Value) -> Option<Result<Extension, Failure>> {
        let rest = method.strip_prefix("qwen/").or_else(|| method.strip_prefix("quen/"))?;
        let notice = match rest.strip_prefix("notify/session/")? {
            _ if !params["v"].is_null() && params["v"] != 1 => Some(Notice::Nothing),
            "mode-update" => {
                params["currentModeId"].string().map(|id| Notice::Selected(Selector::Mode, id))
            }
            "model-update" => {
                params["currentModelId"].string().map(|id| Notice::Selected(Selector::Model, id))
            }
            "title-update" => params["title"].string().map(|title| Notice::Title(Some(title))),
            "prompt-suggestion" => params.first_text(&["suggestion"]).map(|text| {
                let number = params["promptId"].text().rsplit_once("########");
                Notice::Suggestion {
                    text: text.into(),
                    prompt: number.and_then(|(_, it)| it.parse().ok()),
                }
            }),
            _ => return None,
        };
        Some(
            notice
                .map(|it| Extension::Notice(it, json!({})))
                .ok_or_else(|| invalid("it lacks its value")),
        )
    }
}
