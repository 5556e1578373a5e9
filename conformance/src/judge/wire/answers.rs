//! The client's answers to the agent's requests.

use serde_json::Value;
use understudy_scenarios::step::{PERMISSION, missing_capability};

use super::{Checker, Open, is_declared, items};
use crate::judge::schema;

const ELICITATION: &str = "elicitation/create";

/// What is wrong with a response whatever it answers, each with the rule that a client breaks by it.
pub fn form_faults(response: &Value) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let error = response.get("error");
    let parts = match (response.get("result"), error) {
        (Some(_), Some(_)) => Some(("RPC-4", "a response has both `result` and `error`")),
        (None, None) => Some(("RPC-4", "a response has neither `result` nor `error`")),
        _ => None,
    };
    let is_malformed =
        |it: &Value| !it.is_null() && (!it["code"].is_i64() || !it["message"].is_string());
    let malformed = ("ERR-1", "an error lacks an integer `code` or a string `message`");
    parts.into_iter().chain(error.is_some_and(is_malformed).then_some(malformed))
}

/// An id as JSON of the other type: `"7"` for `7`, and the reverse.
pub fn retyped(id: &Value) -> String {
    id.as_str().map_or_else(|| format!("\"{id}\""), str::to_owned)
}

impl Checker {
    pub(super) fn client_answer(&mut self, answer: &Value) {
        form_faults(answer).for_each(|(rule, fault)| self.report(rule, fault));
        let (result, error) =
            (answer.get("result"), answer.get("error").filter(|it| !it.is_null()));
        match (self.take_request(answer), error, result) {
            (Some(request), Some(error), _) => self.check_error(&request, error),
            (Some(request), None, Some(result)) => self.check_result(&request, result),
            _ => {}
        }
    }

    /// The request that a response belongs to. A response to none is reported here.
    fn take_request(&mut self, answer: &Value) -> Option<Open> {
        let connection = &mut self.connection;
        let (id, code) = (answer.get("id"), &answer["error"]["code"]);
        let key = id.map(Value::to_string).unwrap_or_default();
        let retyped = id.map(retyped).unwrap_or_default();
        let mut take = |key: &str| {
            let (key, mut asked) = connection.asked.remove_entry(key)?;
            let oldest = asked.remove(0);
            connection.asked.extend((!asked.is_empty()).then_some((key, asked)));
            Some(oldest)
        };
        if let Some(request) = take(&key) {
            connection.answered.insert(key);
            return Some(request);
        }
        if let Some(request) = take(&retyped) {
            self.report(
                "RPC-3",
                format!("the request with id {retyped} was answered with id {key}"),
            );
            return Some(request);
        }
        let is_complaint = connection.has_garbled && (*code == -32700 || *code == -32600);
        match id {
            None if is_complaint => self
                .report("ERR-4", "an error about an unreadable line has no `id`; it must be null"),
            Some(_) if is_complaint || connection.is_partial => {}
            Some(_) if connection.answered.contains(&key) => {
                self.report("RPC-2", format!("request {key} was answered twice"))
            }
            None | Some(Value::Null) => {
                self.report("RPC-5", "a response has no id: was a notification answered?")
            }
            Some(_) => {
                self.report("RPC-3", format!("a response has the id {key}, which no request had"))
            }
        }
        None
    }

    fn check_error(&mut self, request: &Open, error: &Value) {
        let (method, code) = (request.method.as_str(), &error["code"]);
        let capabilities = &self.connection.client["clientCapabilities"];
        if schema::result_of(method).is_none() || self.connection.is_partial {
            return;
        }
        let mode = request.params["mode"].as_str().filter(|_| method == ELICITATION);
        match missing_capability(capabilities, method) {
            Some(_) if *code != -32601 && mode.is_none() => {
                self.report(
                    "ERR-2",
                    format!("`{method}` is not advertised, and was answered with {code}"),
                );
            }
            None if mode.is_some_and(|mode| !is_declared(&capabilities["elicitation"][mode]))
                && *code != -32602 =>
            {
                self.report(
                    "ELICIT-2",
                    format!("an elicitation mode that is not advertised was answered with {code}"),
                );
            }
            None if *code == -32601 => self.report(
                "INIT-8",
                format!("`{method}` has to be served, and was answered with {code}"),
            ),
            _ => {}
        }
    }

    fn check_result(&mut self, request: &Open, result: &Value) {
        let method = request.method.as_str();
        let Some(shape) = schema::result_of(method) else { return };
        // The specification's own examples answer with null where the schema wants an empty object.
        if result.is_null()
            && shape.violation(&Value::Object(Default::default())).is_none()
            && method != "terminal/wait_for_exit"
        {
            if method == "fs/write_text_file" {
                self.report(
                    "BUG-27",
                    "a write was answered with `null`, which some agents take for a failure",
                );
            }
            return;
        }
        if let Some(violation) = shape.violation(result) {
            let rule = match method {
                PERMISSION => "PERM-2",
                ELICITATION => "ELICIT-3",
                _ => "RPC-8",
            };
            return self.report(
                rule,
                format!("the result of `{method}` does not fit the schema: {violation}"),
            );
        }
        // Qwen Code 0.24 reads the answers to its questions from beside `outcome`, and nowhere else.
        let is_qwens = |key: &String| {
            key == "/answers" && request.params["toolCall"]["rawInput"]["questions"].is_array()
        };
        if let Some(key) = shape.foreign_key(result).filter(|key| !is_qwens(key)) {
            self.report(
                "EXT-1",
                format!("the result of `{method}` has the key {key}, which is not ACP's"),
            );
        }
        if method == ELICITATION
            && !["accept", "decline", "cancel"].iter().any(|action| result["action"] == *action)
        {
            self.report(
                "ELICIT-3",
                format!("an elicitation was answered with the action {}", result["action"]),
            );
        }
        let outcome = &result["outcome"];
        if method == PERMISSION && outcome["outcome"] == "selected" {
            if request.is_cancelled {
                self.report("CANCEL-2", "a permission that was open at `session/cancel` was not answered with `cancelled`");
            }
            if !items(&request.params["options"])
                .any(|option| option["optionId"] == outcome["optionId"])
            {
                self.report(
                    "PERM-3",
                    format!("the option {} was not offered", outcome["optionId"]),
                );
            }
        }
    }
}
