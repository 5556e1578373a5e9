//! Writes a recording out as each program would log it, and as people then paste it.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

/// A message, and whether the client sent it.
pub type Sent = (bool, Value);

/// Each recording's name, text and messages. `RECORDINGS` names another folder of folders of transcripts.
pub fn recordings() -> Vec<(String, String, Vec<Sent>)> {
    let ours = concat!(env!("CARGO_MANIFEST_DIR"), "/../recordings");
    let list =
        |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
    let mut paths: Vec<_> =
        list(std::env::var("RECORDINGS").unwrap_or(ours.into()).into()).flat_map(list).collect();
    paths.sort();
    assert!(paths.len() >= 50);
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let entries = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let sent = entries
            .filter_map(|entry| Some((entry["from"] == "client", entry.get("msg")?.clone())));
        (path.display().to_string(), text.clone(), sent.collect::<Vec<_>>())
    };
    paths.into_iter().map(read).filter(|(.., sent)| sent.len() > 1).collect()
}

pub struct Format {
    pub name: &'static str,
    /// It marks the sides.
    pub is_marked: bool,
    pub write: fn(usize, bool, &Value) -> String,
}

const fn marked(name: &'static str, write: fn(usize, bool, &Value) -> String) -> Format {
    Format { name, is_marked: true, write }
}

fn pick<'a>(is_client: bool, client: &'a str, agent: &'a str) -> &'a str {
    if is_client { client } else { agent }
}

fn time(at: usize) -> String {
    format!("10:{:02}:{:02}", at / 6000 % 60, at / 100 % 60)
}

pub const FORMATS: [Format; 16] = [
    Format { name: "plain", is_marked: false, write: |_, _, it| format!("{it}\n") },
    Format { name: "pretty", is_marked: false, write: |_, _, it| format!("{it:#}\n") },
    marked("arrows", |_, ours, it| format!("{} {it}\n", pick(ours, "<<<", ">>>"))),
    marked("jetbrains", |at, ours, it| {
        format!(
            "2026-03-02 {},100 [{at:7}]   FINE - AcpTransport - {}: {it}\n",
            time(at),
            pick(ours, "OUT", "IN")
        )
    }),
    marked("rust", |at, ours, it| {
        let start = format!(
            "\x1b[2m2026-08-03T{}.1Z\x1b[0m \x1b[35mTRACE\x1b[0m connection{{name=\"a\"}}:",
            time(at)
        );
        format!(
            "{start} {} JSON-RPC message message={it}\n{start} Handled Request {{ id: 1 }}\n",
            pick(ours, "Received", "Sending")
        )
    }),
    marked("prefixed", |at, ours, it| {
        let text = format!("{} {it:#}", pick(ours, "send:", "recv:"));
        text.lines().map(|line| format!("agent-1 | {} {line}\n", time(at))).collect()
    }),
    marked("quoted", |_, ours, it| {
        format!("level=debug dir={} line={}\n", pick(ours, "out", "in"), json!(it.to_string()))
    }),
    marked("wrapped", |_, ours, it| {
        format!(
            "{}\n",
            json!({"direction": pick(ours, "tx", "rx"), "data": {"line": it.to_string()}})
        )
    }),
    marked("codecompanion", |at, ours, it| {
        format!("2026-08-03 {}.100\n{}:\n{it}\n", time(at), pick(ours, "Sent", "Received"))
    }),
    marked("codecompanion-debug", |at, ours, it| {
        let label = pick(
            ours,
            "[acp::write_message] Sending data",
            "[acp::buffer_stdout_and_dispatch] Received stdout",
        );
        let block = |read| format!("[DEBUG] 2025-11-03 {}\n{label}:\n{read}\n", time(at));
        reads(at, ours, it).into_iter().map(block).collect()
    }),
    marked("acp.el", |at, ours, it| match ours {
        true => format!(
            "OUTGOING OBJECT >\n\n{}\n\nOUTGOING TEXT >\n\n{it}\n\n\n",
            lisp(it).replace('"', "")
        ),
        false => {
            let reads: String = reads(at, ours, it)
                .iter()
                .map(|read| format!("INCOMING TEXT >\n\n{read}\n\n"))
                .collect();
            format!("{reads}INCOMING LINE >\n\n{it}\n\n↳ Routing as notification\n\n")
        }
    }),
    marked("python", |_, ours, it| {
        let direction = pick(ours, "OUTGOING: 'outgoing'", "INCOMING: 'incoming'");
        format!("StreamEvent(direction=<StreamDirection.{direction}>, message={})\n", python(it))
    }),
    marked("zed", |at, ours, it| {
        let kind = if it["method"].is_null() {
            "response"
        } else {
            pick(it["id"].is_null(), "notification", "request")
        };
        let params = ["params", "result", "error"].iter().find_map(|key| it.get(key));
        let item = json!({"_direction": pick(ours, "outgoing", "incoming"), "_type": kind, "id": it["id"], "method": it["method"], "params": params});
        format!("{}{item:#},\n", pick(at == 0, "[\n", ""))
    }),
    marked("toad", |_, ours, it| {
        if ours { format!("[client] {}\n", python(it)) } else { format!("[agent] {it}\n") }
    }),
    marked("avante", |_, ours, it| match (ours, it["method"].as_str()) {
        (true, _) => format!("request: {it}\n{:=<80}\n", ""),
        (_, Some(method)) => format!("method: {method}\n{}\n{:=<100}\n", lua(&it["params"]), ""),
        _ => format!("response: {}\n{:=<100}\n", lua(it), ""),
    }),
    marked("lisp", |at, ours, it| {
        let (direction, object) = (pick(ours, "outgoing", "incoming"), &lisp(it)[1..]);
        format!(
            "{}((:direction . {direction}) (:kind . request)\n  (:object {object})\n",
            pick(at == 0, "(", " ")
        )
    }),
];

impl Format {
    pub fn log(&self, sent: &[Sent]) -> String {
        sent.iter()
            .enumerate()
            .map(|(at, (is_client, it))| (self.write)(at, *is_client, it))
            .collect()
    }

    /// The log in a bug report: in blocks among prose and settings, quoted, and saved on Windows.
    pub fn report(&self, sent: &[Sent]) -> String {
        let mut text = String::from(
            "It's broken {see below}. My settings:\n```json\n{\"agent\": {\"id\": 1}}\n```\n```\n",
        );
        for (at, (is_client, message)) in sent.iter().enumerate() {
            text += &(self.write)(at, *is_client, message);
            text += pick(at % 5 == 3, "```\n\nAnd then (a second later):\n\n```text\n", "");
        }
        text.lines()
            .chain(["```"])
            .fold("\u{feff}".into(), |quoted, line| quoted + "> " + line + "\r\n")
    }
}

/// The agent's line as two reads of a pipe.
fn reads(at: usize, is_client: bool, message: &Value) -> Vec<String> {
    let line = format!("{message}\n");
    let cut = (0..=at * 37 % line.len())
        .rfind(|cut| line.is_char_boundary(*cut) && !is_client)
        .unwrap_or(0);
    [&line[..cut], &line[cut..]]
        .into_iter()
        .filter(|read| !read.is_empty())
        .map(str::to_owned)
        .collect()
}

fn join<T>(
    items: impl IntoIterator<Item = T>,
    between: &str,
    write: impl Fn(T) -> String,
) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(between)
}

fn python(value: &Value) -> String {
    match value {
        Value::Object(fields) => {
            format!("{{{}}}", join(fields, ", ", |(key, it)| format!("'{key}': {}", python(it))))
        }
        Value::Array(items) => format!("[{}]", join(items, ", ", python)),
        Value::String(text) => {
            format!("'{}'", escaped(text, '\'', |code| format!("\\x{code:02x}")))
        }
        Value::Bool(is) => pick(*is, "True", "False").into(),
        Value::Null => "None".into(),
        number => number.to_string(),
    }
}

fn lua(value: &Value) -> String {
    let key = |key: &String| {
        if key.chars().all(char::is_alphanumeric) { key.clone() } else { format!("[{key:?}]") }
    };
    match value {
        Value::Object(fields) if fields.is_empty() => "vim.empty_dict()".into(),
        Value::Object(fields) => format!(
            "{{\n  {}\n}}",
            join(fields, ",\n  ", |(name, it)| format!("{} = {}", key(name), lua(it)))
        ),
        Value::Array(items) => format!("{{ {} }}", join(items, ", ", lua)),
        Value::String(text) => format!("\"{}\"", escaped(text, '"', |code| format!("\\{code:03}"))),
        Value::Null => "vim.NIL".into(),
        other => other.to_string(),
    }
}

fn lisp(value: &Value) -> String {
    let pair = |(key, it): (&String, &Value)| match (key.replace(' ', "\\ "), lisp(it).as_str()) {
        (key, "nil" | "()") => format!("({key})"),
        (key, inner) if it.is_object() => format!("({key} {}", &inner[1..]),
        (key, other) => format!("({key} . {other})"),
    };
    match value {
        Value::Object(fields) => format!("({})", join(fields, " ", pair)),
        Value::Array(items) => format!("[{}]", join(items, " ", lisp)),
        Value::String(text) => {
            format!("\"{}\"", escaped(text, '"', |code| format!("\\{code:03o}")))
        }
        Value::Bool(true) => "t".into(),
        Value::Bool(false) | Value::Null => "nil".into(),
        number => number.to_string(),
    }
}

fn escaped(text: &str, quote: char, control: fn(u32) -> String) -> String {
    let escape = |c: char| match c {
        '\n' => "\\n".into(),
        _ if c == quote || c == '\\' => format!("\\{c}"),
        ..' ' => control(c.into()),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
