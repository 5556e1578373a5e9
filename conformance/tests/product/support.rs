//! A scratch folder to run the binary in, and a bare client for the mock.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub const UNDERSTUDY: &str = env!("CARGO_BIN_EXE_understudy");

pub fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

pub struct Sandbox(TempDir);

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name).components().collect()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(UNDERSTUDY);
        command.args(arguments).current_dir(self.path("")).env("HOME", self.path("home"));
        command.env_remove("XDG_STATE_HOME").env_remove("XDG_CONFIG_HOME");
        command.env_remove("UNDERSTUDY_CONFIG");
        // So that `--agent 'understudy agent …'` finds this build.
        let folder = Path::new(UNDERSTUDY).parent().unwrap().display();
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        command
    }

    /// As `--help` lists them.
    pub fn subcommands(&self) -> Vec<String> {
        let help = self.run(&["--help"]).stdout;
        let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        rows.map_while(|row| row.split_whitespace().next()).map(Into::into).collect()
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).stdin(Stdio::null()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A client that does only what a test tells it to.
pub struct Editor {
    pub agent: Child,
    lines: BufReader<ChildStdout>,
    pub session: Value,
    /// Every message from the agent so far.
    pub heard: Vec<Value>,
}

impl Editor {
    /// Starts `understudy agent` and opens a session in the sandbox's `project` folder.
    pub fn open(sandbox: &Sandbox, arguments: &[&str], capabilities: Value) -> Self {
        fs::create_dir_all(sandbox.path("project")).unwrap();
        let mut command = sandbox.command(&[&["agent"], arguments].concat());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut agent = command.spawn().unwrap();
        let lines = BufReader::new(agent.stdout.take().unwrap());
        let mut editor = Self { agent, lines, session: Value::Null, heard: Vec::new() };
        let info = json!({"name": "editor", "version": "1"});
        let hello =
            json!({"protocolVersion": 1, "clientCapabilities": capabilities, "clientInfo": info});
        editor.call("hello", "initialize", hello);
        let params = json!({"cwd": sandbox.path("project"), "mcpServers": []});
        editor.session = editor.call("open", "session/new", params)["result"]["sessionId"].take();
        editor
    }

    pub fn with_everything(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let capabilities =
            json!({"fs": {"readTextFile": true, "writeTextFile": true}, "terminal": true});
        Self::open(sandbox, arguments, capabilities)
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        writeln!(self.agent.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    /// Reads up to the first message that fits. Lines that are not JSON are heard as strings.
    pub fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut line = Vec::new();
            let length = self.lines.read_until(b'\n', &mut line).unwrap();
            assert!(length > 0, "the agent ended after {:#?}", self.heard);
            let message = serde_json::from_slice(&line)
                .unwrap_or_else(|_| json!(String::from_utf8_lossy(&line)));
            self.heard.push(message.clone());
            if fits(&message) {
                return message;
            }
        }
    }

    pub fn request(&mut self, method: &str) -> Value {
        self.until(|message| message["method"] == method)
    }

    pub fn answer(&mut self, request: &Value, result: Value) {
        self.send(json!({"id": request["id"], "result": result}));
    }

    pub fn response(&mut self, id: &str) -> Value {
        self.until(|message| message["id"] == id && message["method"].is_null())
    }

    pub fn call(&mut self, id: &str, method: &str, params: Value) -> Value {
        self.send(json!({"id": id, "method": method, "params": params}));
        self.response(id)
    }

    pub fn prompt(&mut self, id: &str) {
        let params =
            json!({"sessionId": self.session, "prompt": [{"type": "text", "text": "Anything."}]});
        self.send(json!({"id": id, "method": "session/prompt", "params": params}));
    }

    pub fn cancel(&mut self) {
        self.send(json!({"method": "session/cancel", "params": {"sessionId": self.session}}));
    }

    pub fn text(&self) -> String {
        let updates = self.heard.iter().map(|message| &message["params"]["update"]);
        let chunks = updates.filter(|update| update["sessionUpdate"] == "agent_message_chunk");
        chunks.filter_map(|chunk| chunk["content"]["text"].as_str()).collect()
    }

    pub fn close(&mut self) -> ExitStatus {
        self.agent.stdin = None;
        std::io::copy(&mut self.lines, &mut std::io::sink()).unwrap();
        self.agent.wait().unwrap()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = self.agent.kill();
        }
        self.close();
    }
}

/// A transcript of these messages, each given as its side and the message without `jsonrpc`.
pub fn transcript(entries: &[(&str, Value)]) -> String {
    let header = json!({"transcript": 1, "agent": "newcomer", "version": "0.1", "cwd": "/work", "files": {}});
    let entry = |(from, body): &(&str, Value)| match body {
        Value::String(text) => json!({"ms": 0, "from": from, "text": text}),
        Value::Number(code) => json!({"ms": 0, "from": from, "exit": code}),
        Value::Object(fields) if !fields.contains_key("jsonrpc") => {
            let mut message = json!({"jsonrpc": "2.0"});
            message.as_object_mut().unwrap().extend(fields.clone());
            json!({"ms": 0, "from": from, "msg": message})
        }
        other => json!({"ms": 0, "from": from, "msg": other}),
    };
    [header].into_iter().chain(entries.iter().map(entry)).map(|line| format!("{line}\n")).collect()
}

/// A handshake, the session `S` and an open prompt with the id 12.
pub fn opening() -> Vec<(&'static str, Value)> {
    let capabilities = json!({"fs": {"readTextFile": true, "writeTextFile": true}, "terminal": true, "elicitation": {"form": {}}});
    let info = json!({"name": "editor", "version": "1"});
    let hello =
        json!({"protocolVersion": 1, "clientCapabilities": capabilities, "clientInfo": info});
    let methods = json!([{"id": "key", "name": "Key"}, {"id": "tty", "name": "Terminal", "type": "terminal"}]);
    let modes = json!({"currentModeId": "ask", "availableModes": [{"id": "ask", "name": "Ask"}]});
    let options = json!([{"id": "fast", "name": "Fast", "type": "boolean", "currentValue": false}]);
    vec![
        ("client", json!({"id": 10, "method": "initialize", "params": hello})),
        ("agent", json!({"id": 10, "result": {"protocolVersion": 1, "authMethods": methods}})),
        (
            "client",
            json!({"id": 11, "method": "session/new", "params": {"cwd": "/work", "mcpServers": []}}),
        ),
        (
            "agent",
            json!({"id": 11, "result": {"sessionId": "S", "modes": modes, "configOptions": options}}),
        ),
        ("client", prompt(12)),
    ]
}

pub fn prompt(id: u32) -> Value {
    json!({"id": id, "method": "session/prompt", "params": {"sessionId": "S", "prompt": [{"type": "text", "text": "Go."}]}})
}

pub fn update(session: &str, update: Value) -> (&'static str, Value) {
    (
        "agent",
        json!({"method": "session/update", "params": {"sessionId": session, "update": update}}),
    )
}

pub fn chunk(session: &str, text: &str) -> (&'static str, Value) {
    update(
        session,
        json!({"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": text}}),
    )
}

pub fn stop(id: u32, reason: &str) -> (&'static str, Value) {
    ("agent", json!({"id": id, "result": {"stopReason": reason}}))
}
