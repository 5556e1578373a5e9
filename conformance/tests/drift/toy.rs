//! A small ACP agent that gets its words and tool calls from a model over HTTP, as a real one does.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{env, fs, thread};

use serde_json::{Value, json};

enum Input {
    Client(Value),
    /// A part of the reply to the nth request, or null at its end.
    Model(u32, Value),
}

struct Toy {
    /// How it speaks to its model, or how it misbehaves.
    habit: String,
    inputs: Receiver<Input>,
    sender: Sender<Input>,
    session: Value,
    requests: u32,
    calls: u32,
    is_cancelled: bool,
}

/// Leaves its environment, its settings and the pid of a child that outlives it in the folder `notes`.
pub fn run(habit: &str, notes: &str) {
    let environment: Value = env::vars().collect();
    fs::write(format!("{notes}/env.json"), environment.to_string()).unwrap();
    let settings = fs::read_to_string(env::var("HOME").unwrap() + "/.toy.json").unwrap();
    fs::write(format!("{notes}/settings.json"), settings).unwrap();
    let child = format!("sleep 600 </dev/null >/dev/null 2>&1 & echo $! >>'{notes}/pids'");
    Command::new("sh").args(["-c", &child]).status().unwrap();

    let (sender, inputs) = mpsc::channel();
    let lines = sender.clone();
    thread::spawn(move || {
        for line in std::io::stdin().lines() {
            let _ = lines.send(Input::Client(serde_json::from_str(&line.unwrap()).unwrap()));
        }
    });
    let habit = habit.to_owned();
    Toy { habit, inputs, sender, session: Value::Null, requests: 0, calls: 0, is_cancelled: false }
        .serve();
}

fn send(mut message: Value) {
    message["jsonrpc"] = "2.0".into();
    println!("{message}");
}

impl Toy {
    fn serve(&mut self) {
        while let Ok(input) = self.inputs.recv() {
            let Input::Client(request) = input else { continue };
            let mut answer = match (request["method"].as_str().unwrap_or_default(), &*self.habit) {
                (_, "hangs") => continue,
                ("initialize", _) => {
                    json!({"result": {"protocolVersion": 1, "agentInfo": {"name": "toy", "version": "2.0"}}})
                }
                ("session/new", "wants-login") => {
                    json!({"error": {"code": -32000, "message": "Log in first"}})
                }
                ("session/new", _) => {
                    json!({"result": {"sessionId": format!("toy-{}", request["id"])}})
                }
                ("session/prompt", "crashes") => {
                    eprintln!("out of marbles");
                    std::process::exit(7)
                }
                ("session/prompt", _) => {
                    (self.session, self.is_cancelled) =
                        (request["params"]["sessionId"].clone(), false);
                    self.turn()
                }
                _ => continue,
            };
            answer["id"] = request["id"].clone();
            send(answer);
        }
    }

    fn update(&self, update: Value) {
        send(
            json!({"method": "session/update", "params": {"sessionId": self.session, "update": update}}),
        );
    }

    fn turn(&mut self) -> Value {
        if self.habit == "wants-a-title" {
            self.ask_model(false);
            while !matches!(self.inputs.recv(), Ok(Input::Model(_, Value::Null))) {}
        }
        let mut tokens = 0;
        while !self.is_cancelled {
            self.ask_model(true);
            let mut command = None;
            while let Some(part) = self.next_part() {
                let [text, thought, call, total] = self.read(&part);
                for (kind, text) in
                    [("agent_thought_chunk", thought), ("agent_message_chunk", text)]
                {
                    // Chunks need not be cut where the mock cuts them.
                    for word in text.as_str().unwrap_or_default().split_inclusive(' ') {
                        self.update(json!({"sessionUpdate": kind, "content": {"type": "text", "text": word}}));
                    }
                }
                if let Some(message) = part["error"]["message"].as_str() {
                    return json!({"error": {"code": -32603, "message": message}});
                }
                command = command.or(call["command"].as_str().map(str::to_owned));
                tokens += total.as_u64().unwrap_or_default();
            }
            match command {
                Some(command) => self.run_command(&command),
                None if self.is_cancelled => {}
                None => {
                    return json!({"result": {"stopReason": "end_turn", "_meta": {"tokens": tokens}}});
                }
            }
        }
        json!({"result": {"stopReason": "cancelled"}})
    }

    fn ask_model(&mut self, has_tools: bool) {
        let (path, mut body) = match &*self.habit {
            "gemini" => (
                "/v1beta/models/toy:streamGenerateContent?alt=sse",
                json!({"tools": [{"functionDeclarations": [{"name": "shell"}]}]}),
            ),
            habit => (
                "/v1/chat/completions",
                json!({"stream": habit != "whole-replies", "tools": [{"function": {"name": "shell"}}]}),
            ),
        };
        if !has_tools {
            body = json!({"messages": [{"role": "user", "content": "Name this chat."}]});
        }
        let url = env::var("TOY_MODEL").unwrap();
        let mut model = TcpStream::connect(url.strip_prefix("http://").unwrap()).unwrap();
        let length = body.to_string().len();
        write!(model, "POST {path} HTTP/1.0\r\ncontent-length: {length}\r\n\r\n{body}").unwrap();
        self.requests += 1;
        let (sender, request) = (self.sender.clone(), self.requests);
        thread::spawn(move || {
            let lines = BufReader::new(model).lines().map_while(Result::ok);
            let parts =
                lines.filter_map(|it| serde_json::from_str(it.trim_start_matches("data: ")).ok());
            parts
                .chain([Value::Null])
                .for_each(|part| drop(sender.send(Input::Model(request, part))));
        });
    }

    fn next_part(&mut self) -> Option<Value> {
        loop {
            match self.inputs.recv().ok()? {
                Input::Model(request, part) if request == self.requests => {
                    return Some(part).filter(|part| !part.is_null());
                }
                Input::Client(message) if message["method"] == "session/cancel" => {
                    self.is_cancelled = true;
                    return None;
                }
                _ => {}
            }
        }
    }

    /// The text, the thought, the arguments of the call and the count of tokens.
    fn read(&self, part: &Value) -> [Value; 4] {
        if self.habit == "gemini" {
            let (piece, usage) =
                (&part["candidates"][0]["content"]["parts"][0], &part["usageMetadata"]);
            let text = |is_thought| {
                if (piece["thought"] == true) == is_thought { &piece["text"] } else { &Value::Null }
            };
            return [
                text(false),
                text(true),
                &piece["functionCall"]["args"],
                &usage["totalTokenCount"],
            ]
            .map(Value::clone);
        }
        let message =
            &part["choices"][0][if self.habit == "whole-replies" { "message" } else { "delta" }];
        let arguments =
            message["tool_calls"][0]["function"]["arguments"].as_str().unwrap_or("null");
        let arguments = serde_json::from_str(arguments).unwrap();
        [
            &message["content"],
            &message["reasoning_content"],
            &arguments,
            &part["usage"]["total_tokens"],
        ]
        .map(Value::clone)
    }

    fn run_command(&mut self, command: &str) {
        self.calls += 1;
        let id = format!("toy-call-{}", self.calls);
        self.update(json!({"sessionUpdate": "tool_call", "toolCallId": id, "title": command, "kind": "execute", "status": "pending", "rawInput": {"command": command}}));
        let options = [
            ("always", "Always allow", "allow_always"),
            ("once", "Allow", "allow_once"),
            ("no", "Reject", "reject_once"),
            ("never", "Always reject", "reject_always"),
        ];
        let options =
            options.map(|(id, name, kind)| json!({"optionId": id, "name": name, "kind": kind}));
        let params =
            json!({"sessionId": self.session, "toolCall": {"toolCallId": id}, "options": options});
        send(
            json!({"id": self.calls + 70, "method": "session/request_permission", "params": params}),
        );
        let answer = loop {
            match self.inputs.recv().unwrap() {
                Input::Client(message) if message["method"] == "session/cancel" => {
                    self.is_cancelled = true
                }
                Input::Client(answer) => break answer,
                Input::Model(..) => {}
            }
        };
        let text =
            |text: &str| json!([{"type": "content", "content": {"type": "text", "text": text}}]);
        let mut update = json!({"sessionUpdate": "tool_call_update", "toolCallId": id, "status": "failed", "content": text("Not allowed.")});
        if matches!(answer["result"]["outcome"]["optionId"].as_str(), Some("once" | "always")) {
            let ran = Command::new("/bin/sh")
                .args(["-c", command])
                .stdin(Stdio::null())
                .output()
                .unwrap();
            update["content"] = text(&String::from_utf8_lossy(&ran.stdout));
            update["rawOutput"] = json!({"exitCode": ran.status.code()});
            if ran.status.success() {
                update["status"] = "completed".into();
            }
        }
        if !self.is_cancelled {
            self.update(update);
        }
    }
}
