//! Cursor CLI 2026.10.14 and 10.22, as others have recorded them.

use serde_json::{Value, json};

use super::{Extension, Habits, Notice, Plan, Provider};
use crate::card::{Call, Decision};
use crate::changes::Edit;
use crate::json::Lenient;
use crate::question::{self, Ending, Field, Form};
use crate::rpc::{invalid, required};
use crate::turn::{Turn, Verdict};
use crate::update::{outcome, todo};
use crate::{
    CallId, Choice, Failure, Outcome, PermissionOption, Policy, ProviderId, Question, SessionId,
    Tool, TurnStatus,
};

pub(super) struct Cursor;

/// The session of a subagent that has just started, and the call to nest it under (CURSOR-9).
pub(crate) fn spawned_subagent(update: &Value) -> Option<(SessionId, CallId)> {
    let session = update["subagentSessionId"]
        .as_str()
        .filter(|_| update["sessionUpdate"] == "subagent_spawned")?;
    Some((
        session.into(),
        update["_meta"]["cursor"]["toolCallId"].as_str().unwrap_or(session).into(),
    ))
}

impl Provider for Cursor {
    fn habits(&self) -> Habits {
        Habits {
            id: ProviderId::Cursor,
            // With these it takes Git Bash for its shell.
            windows_env_remove: &["MSYSTEM", "EXEPATH"],
            switches: &["subagents"],
            writes_unasked: true, // CURSOR-17
            passing_failure: Some("Failed to initialize session services"), // CURSOR-35
            titles_from_preamble: true, // CURSOR-38
            ..Habits::default()
        }
    }

    /// It sends no `agentInfo`.
    fn recognises(&self, _name: &str, answer: &Value) -> bool {
        answer["authMethods"].items().iter().any(|method| method["id"] == "cursor_login")
    }

    fn modes(&self, policy: Policy, _fenced: bool) -> &'static [&'static str] {
        if policy == Policy::Plan { &["plan"] } else { &["agent"] }
    }

    /// The headers of a unified diff leak into the texts of a new or deleted file (CURSOR-11).
    fn correct(&self, _call: &Call, _item: &Value, edit: &mut Edit) {
        let body = |text: &str, header: &str| match text.starts_with(header) {
            true => text.split_once('\n').map_or("", |(_, body)| body).to_owned(),
            false => text.to_owned(),
        };
        if edit.old.as_deref().map(str::trim_end) == Some("-- /dev/null") {
            (edit.old, edit.new) = (None, body(&edit.new, "++ b/"));
        } else if edit.new.trim_end() == "++ /dev/null" {
            (edit.old, edit.deleted) = (edit.old.as_deref().map(|old| body(old, "-- a/")), true);
        }
    }

    fn amend(&self, call: &Call, tool: &mut Tool) {
        let input = &call.input;
        match input["_toolName"].text() {
            "task" => (tool.name, tool.input) = ("Task".into(), input["description"].string()),
            // Its extension methods show these better.
            "updateTodos" | "createPlan" | "askQuestion" => tool.hidden = true,
            _ => {}
        }
        if let (Some(server), Some(name)) =
            (input["providerIdentifier"].as_str(), input["toolName"].as_str())
        {
            tool.name = format!("mcp__{server}__{name}");
            tool.input = Some(&input["args"]).filter(|args| !args.is_null()).map(Value::to_string);
        }
        if tool.outcome == Outcome::Succeeded {
            doubt_success(call, tool);
        }
    }

    /// Only this call shows that the model has switched (CURSOR-33).
    fn mode_after(&self, call: &Call) -> Option<String> {
        let switched = call.kind == "switch_mode" && call.status == "completed";
        let allowed = call.decision.is_none_or(|it| it == Decision::Allowed)
            && call.output["rejected"] != true;
        let titled = || call.title().strip_prefix("Switch Mode: ").map(Into::into);
        call.input["targetModeId"].string().or_else(titled).filter(|_| switched && allowed)
    }

    /// Failures come as the reply's last paragraph, and then `end_turn` (CURSOR-19 to 22, 32).
    fn verdict(&self, result: &Value, turn: &Turn) -> Option<Verdict> {
        if result["stopReason"] != "end_turn" {
            return None;
        }
        let notice = turn.reply.trim_end().rsplit("\n\n").next()?.trim();
        let starts = |openings: &[&str]| openings.iter().any(|it| notice.starts_with(it));
        let failed = || Verdict {
            open_calls: Some(Outcome::Failed),
            ..Verdict::because(TurnStatus::Failed, notice)
        };
        let blocked = turn.reply.starts_with("\n\nRequest blocked")
            || (starts(&["Request blocked"]) && turn.reply.contains("\n\nRequest blocked"));
        if matches!(notice, "Upgrade your plan to continue" | "Add a payment method to continue") {
            Some(Verdict::limited(notice, None))
        } else if notice == "Please sign in to continue" || starts(&["Error: [unauthenticated]"]) {
            Some(Verdict { needs_login: true, ..failed() })
        } else if blocked {
            Some(Verdict::because(TurnStatus::Refused, notice))
        } else {
            let errors = [
                "Error: RetriableError",
                "Error: NonRetriableError",
                "Error: ActionRequiredError",
                "AI Model Not Found",
            ];
            starts(&errors).then(failed)
        }
    }

    /// Where `cursor/ask_question` is refused, each question comes as a permission (CURSOR-6).
    fn question(&self, call: &Call, options: &[PermissionOption]) -> Option<Result<Form, Failure>> {
        let skip = options.iter().find(|option| option.id == "__ask_question_skip__")?;
        Some(Ok(question::options::form(call, options, Some(skip))))
    }

    fn extension(&self, method: &str, params: &Value) -> Option<Result<Extension, Failure>> {
        let todos = || params["todos"].items().iter().filter_map(todo).collect::<Vec<_>>();
        Some(match method.strip_prefix("cursor/")? {
            "ask_question" => ask_question(params).map(Extension::Question),
            "create_plan" => required(params, "plan").map(|text| {
                let todos = todos();
                let notice = if todos.is_empty() {
                    Notice::Nothing
                } else {
                    Notice::Todos { todos, merge: false }
                };
                Extension::Plan(Plan { text: text.into(), notice, result: plan_result })
            }),
            "update_todos" => {
                let notice = Notice::Todos { todos: todos(), merge: params["merge"] == true };
                let result =
                    json!({"outcome": {"outcome": "accepted", "todos": params["todos"].items()}});
                Ok(Extension::Notice(notice, result))
            }
            // It reports what the call itself has shown.
            "task" => Ok(Extension::Notice(Notice::Nothing, outcome("completed"))),
            "generate_image" => Ok(match params["filePath"].as_str() {
                Some(path) => Extension::Notice(
                    Notice::Call(
                        json!({"toolCallId": params["toolCallId"], "locations": [{"path": path}]}),
                    ),
                    json!({"outcome": {"outcome": "generated", "filePath": path}}),
                ),
                None => Extension::Notice(Notice::Nothing, outcome("rejected")),
            }),
            _ => return None,
        })
    }
}

/// No call ever has the status `failed` (CURSOR-12 to 14).
fn doubt_success(call: &Call, tool: &mut Tool) {
    let output = &call.output;
    let messages = output["rawErrorMessages"].strings().join("\n");
    let aborted = output["result"].text().starts_with("Error: Aborted");
    let final_diff = call.content.iter().any(|item| item["type"] == "diff");
    let approved_diff = call.decision == Some(Decision::Allowed) && !call.diffs.is_empty();
    if output["rejected"] == true {
        tool.outcome = Outcome::Refused;
    } else if aborted || !messages.is_empty() {
        tool.outcome = Outcome::Failed;
        tool.output = Some(if aborted { output["result"].text().into() } else { messages });
    } else if !output["error"].is_null() && output["error"] != false && output["error"] != "" {
        tool.outcome = Outcome::Failed;
    } else if call.kind == "edit" && !final_diff && !approved_diff {
        // A hook has blocked the write.
        (tool.outcome, tool.output) = (Outcome::Failed, Some("nothing written".into()));
        tool.diffs.clear();
    }
}

fn plan_result(approved: bool, reason: Option<&str>) -> Value {
    match (approved, reason) {
        (true, _) => outcome("accepted"),
        (false, Some(reason)) => json!({"outcome": {"outcome": "rejected", "reason": reason}}),
        (false, None) => outcome("rejected"),
    }
}

/// QUESTION-4
fn ask_question(params: &Value) -> Result<Form, Failure> {
    let choice = |option: &Value| {
        let (id, label) = (option["id"].as_str()?, option.first_text(&["label", "id"])?);
        Some(Choice { label: label.into(), description: None, value: id.into() })
    };
    let field = |item: &Value| {
        let question = Question {
            text: item["prompt"].string()?,
            options: item["options"].items().iter().filter_map(choice).collect(),
            multiple: item["allowMultiple"] == true,
            free_text: true,
            ..Question::default()
        };
        Some(Field { name: item["id"].string()?, question, ..Field::default() })
    };
    let fields: Vec<_> = params["questions"].items().iter().filter_map(field).collect();
    if fields.is_empty() {
        return Err(invalid("`questions` holds no question"));
    }
    let form = Form::new(fields, |fields, ending| match ending {
        Ending::Cancelled => outcome("cancelled"),
        Ending::Declined => outcome("skipped"),
        // The wire has no place for free text but the reason for skipping.
        Ending::Answered if fields.iter().flat_map(Field::parts).any(|part| !part.listed) => {
            json!({"outcome": {"outcome": "skipped", "reason": question::transcript(fields)}})
        }
        Ending::Answered => {
            let answer = |field: &Field| {
                let ids: Vec<_> = field.parts().iter().map(|part| &part.value).collect();
                json!({"questionId": field.name, "selectedOptionIds": ids})
            };
            let answers: Vec<_> = fields.iter().map(answer).collect();
            json!({"outcome": {"outcome": "answered", "answers": answers}})
        }
    });
    Ok(form.about(params["toolCallId"].as_str().map(Into::into), params["title"].string()))
}
