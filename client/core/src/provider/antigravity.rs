//! Google Antigravity, as others have recorded it: `agy acp` 1.5, `agy_acp_server` 1.4, and print
//! mode once [`print`] has put it in ACP's terms.

mod home;
pub(crate) mod print;
mod steps;

use std::borrow::Cow;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Habits, Mark, Provider};
use crate::card::Call;
use crate::json::Lenient;
use crate::limits::{self, Retry};
use crate::question::{self, Form};
use crate::text::Chunk;
use crate::turn::{Turn, Verdict};
use crate::{
    Failure, OptionKind, Outcome, PermissionOption, Policy, ProviderId, Role, Tool, TurnStatus,
};

pub(super) struct Antigravity {
    pub print: bool,
}

/// Its names for the keys of a call's input and output, by their usual names (AGY-17, AGY-32).
const KEYS: [(&str, &[&str]); 11] = [
    ("command", &["CommandLine"]),
    ("cwd", &["Cwd"]),
    ("path", &["Path", "AbsolutePath", "TargetFile", "DirectoryPath", "SearchPath"]),
    ("content", &["Content", "CodeContent"]),
    ("oldText", &["Target", "TargetContent"]),
    ("newText", &["Replacement", "ReplacementContent"]),
    ("query", &["Query"]),
    ("pattern", &["Pattern"]),
    ("url", &["Url"]),
    ("output", &["combinedOutput", "combined_output"]),
    ("exitCode", &["exit_code"]),
];

const USAGE_LIMIT: &str =
    "Usage Limit Reached\n\nYou have reached your current quota for this period.";

/// The link that it prints for signing in is as good as a password while it lasts (AGY-27).
pub(crate) fn is_sign_in_line(line: &str) -> bool {
    line.contains("Open the following link to authenticate")
}

/// The warning on a permission option (AGY-29).
pub(crate) fn option_warning(meta: &Value) -> Option<String> {
    let warning = &meta["agy.security.warning"];
    let parts: Vec<_> =
        ["title", "message"].iter().filter_map(|key| warning[key].as_str()).collect();
    (!parts.is_empty()).then(|| parts.join(": "))
}

impl Provider for Antigravity {
    fn habits(&self) -> Habits {
        if self.print {
            let env = &[("AGY_CLI_DISABLE_AUTO_UPDATE", "1")];
            return Habits {
                id: ProviderId::AntigravityPrint,
                env,
                forms_take_free_text: true,
                ..Habits::default()
            };
        }
        Habits {
            id: ProviderId::Antigravity,
            takes_http_mcp: true,        // AGY-14
            echoes_prompts: true,        // AGY-15
            reports_before_echo: true,   // AGY-19
            loads_unknown_ids: true,     // AGY-20
            prompt_limit: Some(192_000), // AGY-22
            reruns_edits: true,          // AGY-31
            ..Habits::default()
        }
    }

    fn recognises(&self, name: &str, _answer: &Value) -> bool {
        !self.print && name.starts_with("antigravity")
    }

    fn modes(&self, policy: Policy, _fenced: bool) -> &'static [&'static str] {
        match (self.print, policy) {
            (true, _) => std::slice::from_ref(print::mode(Some(policy))),
            (false, Policy::Plan) => &["plan", "default"],
            // The other modes act without asking, so no rule of the client's would apply (AGY-23).
            (false, _) => &["default"],
        }
    }

    /// Otherwise it writes a skill into the project (AGY-38).
    fn session_meta(&self) -> Option<Value> {
        Some(json!({"antigravity": {"disabledTools": ["run_workflow"]}}))
    }

    fn mark(&self, chunk: &Chunk) -> Mark {
        let text = if chunk.role == Role::Agent { chunk.text.trim() } else { "" };
        let diagnostic = text == "⚠ Model produced invalid output."; // AGY-24
        let cancelled = text == "The request was cancelled by the client."; // AGY-33
        Mark { hidden: diagnostic || cancelled, diagnostic, ..Mark::default() }
    }

    fn translate<'a>(&self, update: &'a Value) -> Cow<'a, Value> {
        let mut update = update.clone();
        if update["rawInput"].is_blank() && update["args"].is_object() {
            update["rawInput"] = update["args"].take();
        }
        for side in ["rawInput", "rawOutput"] {
            let Some(fields) = update[side].as_object_mut() else { continue };
            for (usual, own) in KEYS {
                // A second value stays under its own key, where the guard still sees it.
                if let Some(own) =
                    own.iter().find(|own| fields.contains_key(**own) && !fields.contains_key(usual))
                {
                    let value = fields.shift_remove(*own).unwrap_or_default();
                    fields.insert(usual.into(), value);
                }
            }
        }
        if update["name"].is_string() && (update["_meta"].is_null() || update["_meta"].is_object())
        {
            update["_meta"]["name"] = update["name"].take();
        }
        Cow::Owned(update)
    }

    fn amend(&self, call: &Call, tool: &mut Tool) {
        let (input, mcp) = (&call.input, &call.meta["mcp"]);
        let titled = call.title().strip_prefix("Running ").or(call.title().strip_prefix("Run "));
        let name = call.meta["name"].as_str().or(titled).unwrap_or_default().trim_end_matches('?');
        let server = mcp["server"].as_str().or(input["ServerName"].as_str());
        if let Some((server, name)) =
            server.zip(mcp["tool"].as_str().or(input["ToolName"].as_str()))
        {
            tool.name = format!("mcp__{server}__{name}");
        } else if matches!(name, "start_subagent" | "invoke_subagent") {
            tool.name = "Task".into();
            tool.input =
                input.first_text(&["Role", "Prompt"]).map(Into::into).or(tool.input.take());
        } else if name == "find_by_name" {
            tool.name = "Glob".into();
        }
        let Some(output) = &mut tool.output else { return };
        if call.kind == "execute" {
            let (header, body) = output.split_once("Command output:\n").unwrap_or((output, output));
            let stated = header.split_once("Command exited with code ").map(|(_, rest)| rest);
            let code = stated.and_then(|rest| rest.split('.').next()?.parse().ok());
            (tool.exit_code, *output) = (tool.exit_code.or(code), body.to_owned());
            if tool.outcome == Outcome::Succeeded && tool.exit_code.is_some_and(|code| code != 0) {
                tool.outcome = Outcome::Failed;
            }
        }
        if call.status == "failed" {
            // The edit has run under another id, which takes over the diff (AGY-31).
            tool.hidden = output.contains("approved but never executed");
            if output.contains("Rejected by user") || steps::is_denial(output) {
                tool.outcome = Outcome::Refused;
            }
        }
    }

    /// Limits and failures come as the whole reply (AGY-24, 34, 40 and 41).
    fn verdict(&self, result: &Value, turn: &Turn) -> Option<Verdict> {
        if self.print {
            return (result["_meta"]["partial"] == true)
                .then(|| Verdict::new(TurnStatus::Incomplete));
        }
        let (stop, reply) = (result["stopReason"].text(), turn.reply.trim());
        let notice = reply.strip_prefix("⚠ ").unwrap_or(reply);
        let starts = |openings: &[&str]| {
            !notice.contains("\n\n") && openings.iter().any(|it| notice.starts_with(it))
        };
        let after = |seconds| Some(Retry::After(Duration::from_secs(seconds)));
        let reset = reply.strip_prefix(USAGE_LIMIT);
        let quota = [
            "Individual quota reached.",
            "RESOURCE_EXHAUSTED (code 429)",
            "You have exhausted your quota on this model.",
        ];
        if stop == "cancelled" {
            None
        } else if reset.is_some_and(|it| {
            it.is_empty() || it.starts_with(" Your limit will reset ") && !it.contains('\n')
        }) {
            Some(Verdict::limited(reply, limits::stated(reply).or(after(3600))))
        } else if starts(&["Our servers are experiencing high traffic right now"]) {
            Some(Verdict::limited(reply, limits::stated(reply).or(after(60))))
        } else if let Some(retry) = (starts(&quota)
            || notice == "MODEL_CAPACITY_EXHAUSTED"
            || matches!(stop, "refusal" | "error"))
        .then(|| limits::from_error(reply))
        .flatten()
        {
            Some(Verdict::limited(reply, Some(retry)))
        } else {
            let bad_key = starts(&["API key not valid"])
                || (starts(&["Error", "Agent execution error"])
                    && notice.contains("API key not valid"));
            let words = if reply.is_empty() { "The agent stopped with an error" } else { reply };
            (bad_key || stop == "error").then(|| Verdict::because(TurnStatus::Failed, words))
        }
    }

    /// AGY-28
    fn question(&self, call: &Call, options: &[PermissionOption]) -> Option<Result<Form, Failure>> {
        let reject = options.iter().find(|option| option.kind == OptionKind::RejectOnce);
        let asks = call.id.as_str().starts_with("interaction_") && call.input.is_null();
        asks.then(|| Ok(question::options::form(call, options, reject)))
    }
}
