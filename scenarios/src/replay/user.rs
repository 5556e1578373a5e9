//! Works out from the recorded client's messages what its user did.

use serde_json::{Value, json};

use crate::step::{CANCEL, INITIALIZE, NEW_SESSION, PROMPT, Reaction, StandIn, may_wait_for_ever};

/// The act behind a request, or `None` if a client sends it by itself.
pub fn act(method: &str, params: &Value) -> Option<Value> {
    let session = &params["sessionId"];
    Some(match method {
        INITIALIZE => return None,
        "session/list" if !params["cursor"].is_null() => return None,
        "session/list" => json!({"act": "list"}),
        NEW_SESSION => json!({"act": "new_session"}),
        "logout" => json!({"act": "logout"}),
        "authenticate" => json!({"act": "authenticate", "method": params["methodId"]}),
        PROMPT => json!({"act": "prompt", "session": session, "blocks": params["prompt"]}),
        CANCEL | "session/load" | "session/resume" | "session/close" | "session/delete" => {
            json!({"act": method.trim_start_matches("session/"), "session": session})
        }
        "session/set_mode" => {
            json!({"act": "set_mode", "session": session, "mode": params["modeId"]})
        }
        "session/set_config_option" => {
            json!({"act": "set_config", "session": session, "id": params["configId"], "value": params["value"]})
        }
        // A fork's MCP servers are commands, and a replay hands none to a client.
        "session/fork" => {
            let params = json!({"sessionId": session, "cwd": params["cwd"], "mcpServers": []});
            json!({"act": "request", "method": method, "params": params})
        }
        _ if params.is_null() => json!({"act": "request", "method": method, "params": {}}),
        _ => json!({"act": "request", "method": method, "params": params}),
    })
}

/// What the user did about a request, going by the client's `answer`, which is null if it gave none.
/// Without `params`, the option that it names is taken to have been offered.
pub fn reaction(
    method: &str,
    params: &Value,
    answer: &Value,
    turn_was_cancelled: bool,
) -> Reaction {
    let choose = |choice: &str| Reaction { choose: Some(choice.to_owned()), ..Reaction::default() };
    let result = &answer["result"];
    let outcome = result["outcome"]["outcome"].as_str().or(result["action"].as_str());
    match outcome {
        Some("cancelled" | "cancel") if turn_was_cancelled => choose("nothing"),
        // Any other request that went unanswered is a fault that the client under test must not repeat.
        None if answer.is_null() && may_wait_for_ever(method) => choose("nothing"),
        Some("selected") => {
            let id = &result["outcome"]["optionId"];
            let offered = params.is_null()
                || items(&params["options"]).any(|option| option["optionId"] == *id);
            let questions = items(&params["toolCall"]["rawInput"]["questions"]).enumerate();
            let answers =
                questions.map(|(index, _)| result["answers"].get(index.to_string()).cloned());
            let answers = answers.collect::<Option<Vec<_>>>().filter(|answers| !answers.is_empty());
            Reaction { answers, ..choose(id.as_str().filter(|_| offered).unwrap_or("allow")) }
        }
        Some("accept") => {
            let fields = params["requestedSchema"]["properties"].as_object().into_iter().flatten();
            let answers =
                fields.map(|(name, _)| result["content"][name].clone()).collect::<Vec<_>>();
            Reaction {
                answers: Some(answers).filter(|answers| !answers.is_empty()),
                ..choose("allow")
            }
        }
        Some("answered") => {
            let answers = items(&params["questions"]).map(|question| {
                let answer = items(&result["outcome"]["answers"])
                    .find(|answer| answer["questionId"] == question["id"]);
                let picked = |option: &&Value| {
                    answer.is_some_and(|answer| {
                        items(&answer["selectedOptionIds"]).any(|id| *id == option["id"])
                    })
                };
                items(&question["options"])
                    .filter(picked)
                    .map(|option| option["label"].clone())
                    .collect()
            });
            Reaction { answers: Some(answers.collect()), ..choose("allow") }
        }
        Some("accepted") => choose("allow"),
        Some("rejected" | "decline" | "skipped") => choose("reject"),
        Some(_) => choose("dismiss"),
        // An error is the client's doing and not its user's.
        None => Reaction::default(),
    }
}

/// Notes a command's output and exit from the answer to a request about its terminal.
/// Returns whether the command has ended.
pub fn learn_command(stand_in: &mut StandIn, result: &Value) -> bool {
    let status = if result.get("output").is_some() { &result["exitStatus"] } else { result };
    if let Some(output) = result["output"].as_str() {
        stand_in.output = output.to_owned();
    }
    // What a shell reports for a command that was killed.
    let code = status["exitCode"].as_i64().or(status["signal"].is_string().then_some(137));
    stand_in.exit = code.map_or(stand_in.exit, |code| code as i32);
    code.is_some()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
