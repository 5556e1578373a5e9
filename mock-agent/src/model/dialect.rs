//! The two model APIs: Gemini's `generateContent`, and OpenAI-style chat completions.

use serde_json::{Value, json};
use understudy_scenarios::profile::Tokens;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Gemini,
    OpenAi,
}

/// A part of a model's reply.
#[derive(Debug, Clone)]
pub enum Piece {
    Text(String),
    Thought(String),
    Call { id: String, name: String, arguments: Value },
    End { tokens: Tokens, has_called: bool },
}

impl Dialect {
    /// The dialect of a request, and whether it wants a stream.
    pub fn of(path: &str, body: &Value) -> Option<(Self, bool)> {
        match path.rsplit_once(':').map(|(_, method)| method) {
            Some("streamGenerateContent") => Some((Self::Gemini, true)),
            Some("generateContent") => Some((Self::Gemini, false)),
            _ => {
                path.ends_with("/chat/completions").then(|| (Self::OpenAi, body["stream"] == true))
            }
        }
    }

    /// The names of the tools that a request offers.
    pub fn tools(self, body: &Value) -> Vec<&str> {
        let tools = items(&body["tools"]);
        let declarations: Vec<&Value> = match self {
            Self::Gemini => {
                tools.iter().flat_map(|it| items(&it["functionDeclarations"])).collect()
            }
            Self::OpenAi => tools.iter().map(|tool| &tool["function"]).collect(),
        };
        declarations.into_iter().filter_map(|tool| tool["name"].as_str()).collect()
    }

    /// The messages of a request that follow the model's last reply.
    pub fn news(self, body: &Value) -> &[Value] {
        let (key, own_role) = match self {
            Self::Gemini => ("contents", "model"),
            Self::OpenAi => ("messages", "assistant"),
        };
        items(&body[key]).rsplit(|message| message["role"] == own_role).next().unwrap_or_default()
    }

    /// One piece as server-sent events.
    pub fn event(self, model: &Value, piece: &Piece) -> String {
        let data = self.body(model, std::slice::from_ref(piece), true);
        let is_done = self == Self::OpenAi && matches!(piece, Piece::End { .. });
        format!("data: {data}\n\n{}", if is_done { "data: [DONE]\n\n" } else { "" })
    }

    pub fn body(self, model: &Value, pieces: &[Piece], is_chunk: bool) -> Value {
        match self {
            Self::Gemini => gemini(pieces),
            Self::OpenAi => open_ai(model, pieces, is_chunk),
        }
    }
}

fn gemini(pieces: &[Piece]) -> Value {
    let (mut body, mut parts) = (json!({"candidates": [{"index": 0}]}), Vec::new());
    for piece in pieces {
        match piece {
            Piece::Text(text) => parts.push(json!({"text": text})),
            Piece::Thought(text) => parts.push(json!({"text": text, "thought": true})),
            Piece::Call { name, arguments, .. } => {
                parts.push(json!({"functionCall": {"name": name, "args": arguments}}))
            }
            Piece::End { tokens, .. } => {
                body["candidates"][0]["finishReason"] = "STOP".into();
                let usage = &mut body["usageMetadata"];
                usage["promptTokenCount"] = tokens.input.into();
                usage["candidatesTokenCount"] = tokens.output.into();
                usage["totalTokenCount"] = tokens.input.saturating_add(tokens.output).into();
                if let Some(count) = tokens.cached_read {
                    usage["cachedContentTokenCount"] = count.into();
                }
                if let Some(count) = tokens.thought {
                    usage["thoughtsTokenCount"] = count.into();
                }
            }
        }
    }
    body["candidates"][0]["content"] = json!({"role": "model", "parts": parts});
    body
}

fn open_ai(model: &Value, pieces: &[Piece], is_chunk: bool) -> Value {
    let (object, key) =
        if is_chunk { ("chat.completion.chunk", "delta") } else { ("chat.completion", "message") };
    let mut body = json!({"id": "stub", "object": object, "created": 1, "model": model});
    let (mut message, mut finish) = (json!({"role": "assistant"}), None);
    let append = |field: &mut Value, text: &str| {
        *field = format!("{}{text}", field.as_str().unwrap_or_default()).into();
    };
    for piece in pieces {
        match piece {
            Piece::Text(text) => append(&mut message["content"], text),
            Piece::Thought(text) => append(&mut message["reasoning_content"], text),
            Piece::Call { id, name, arguments } => {
                let function = json!({"name": name, "arguments": arguments.to_string()});
                message["tool_calls"] =
                    json!([{"index": 0, "id": id, "type": "function", "function": function}]);
            }
            Piece::End { tokens, has_called } => {
                finish = Some(if *has_called { "tool_calls" } else { "stop" });
                let usage = &mut body["usage"];
                usage["prompt_tokens"] = tokens.input.into();
                usage["completion_tokens"] = tokens.output.into();
                usage["total_tokens"] = tokens.input.saturating_add(tokens.output).into();
                if let Some(count) = tokens.cached_read {
                    usage["prompt_tokens_details"] = json!({"cached_tokens": count});
                }
                if let Some(count) = tokens.thought {
                    usage["completion_tokens_details"] = json!({"reasoning_tokens": count});
                }
            }
        }
    }
    body["choices"] = json!([{"index": 0, key: message, "finish_reason": finish}]);
    body
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
