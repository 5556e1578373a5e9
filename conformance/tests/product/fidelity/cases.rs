//! For each recording, the scenario that says what the stub model did in it.

#![expect(clippy::single_range_in_vec_init, reason = "`left_out` is a list of ranges")]

use std::ops::RangeInclusive;

pub struct Case {
    pub recording: &'static str,
    pub steps: &'static str,
    /// Lines of the recording in which something happens that no verb stands for.
    pub left_out: &'static [RangeInclusive<usize>],
}

const fn case(recording: &'static str, steps: &'static str) -> Case {
    Case { recording, steps, left_out: &[] }
}

const HANDSHAKE: &str = "steps: [new_session]";
const TEXT: &str = "steps: [say: Hello.]";
const THOUGHTS: &str = "steps: [think: Two plus two., say: Four.]";
const READ_MISSING: &str = "steps: [read: gone.txt, say: Done.]";
const READ_TWICE: &str =
    "steps: [read: notes.txt, read: { path: notes.txt, line: 2, limit: 1 }, say: Done.]";
const EDIT: &str = "steps: [edit: { path: notes.txt, old: beta, new: BETA }, say: Done.]";
const READ_AND_EDIT: &str =
    "steps: [read: notes.txt, edit: { path: notes.txt, old: beta, new: BETA }, say: Done.]";
const EDIT_TWICE: &str = "steps:
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
  - edit: { path: notes.txt, old: gamma, new: GAMMA }
  - say: Done.";
const EDIT_AND_CREATE: &str = "steps:
  - read: notes.txt
  - edit: { path: notes.txt, old: beta, new: BETA }
  - write: { path: new.txt, text: hello }
  - say: Done.";
const CREATE: &str = "steps: [write: { path: new.txt, text: hello }, say: Done.]";
const OUTSIDE: &str = "files: { ../outside.txt: outside }
steps: [read: ../outside.txt, write: { path: ../new.txt, text: hello }, say: Done.]";
const SHELL: &str = "steps: [run: { command: echo one, output: one }, say: Done.]";
const SHELL_FAILS: &str = "steps: [run: { command: make, output: oops, exit: 3 }, say: Done.]";
const TOUCH: &str = "steps: [run: touch a.txt, say: Done.]";
const TOUCH_TWICE: &str = "steps: [run: touch a.txt, run: touch b.txt, say: Done.]";
const CANCEL: &str = "steps: [run: touch a.txt, cancel]";
const TWO_TURNS: &str = "steps:
  [prompt: Read., say: Reading., read: notes.txt, say: Three., prompt: Thanks., say: Welcome.]";
const LIMIT: &str = "steps: [prompt: Hello., limit, prompt: Again., say: Hello.]";
const LOAD: &str = "steps: [load: earlier, prompt: Thanks., say: Welcome.]";
const DELEGATE: &str = "steps: [delegate: { task: Read notes, reply: Three. }, say: Done.]";
const ASK: &str = "steps:
  - ask:
      - { question: Which colour?, header: Colour, options: [Red, Blue] }
      - { question: Which sizes?, options: [Small, Large], multiple: true }
  - say: Done.";

pub const GEMINI: &[Case] = &[
    case("handshake", HANDSHAKE),
    case("plain-text", TEXT),
    case("thoughts", THOUGHTS),
    case("read-file", READ_TWICE),
    case("read-file-missing", READ_MISSING),
    case("read-file-client-error", READ_AND_EDIT),
    case("edit-file", READ_AND_EDIT),
    case("write-new-empty-content", CREATE),
    case("write-new-resource-not-found", CREATE),
    case("write-client-error", READ_AND_EDIT),
    case("files-without-fs-capability", EDIT_AND_CREATE),
    case("outside-workspace", OUTSIDE),
    case("shell", SHELL),
    case("shell-failure", SHELL_FAILS),
    case("permission-reject", TOUCH_TWICE),
    case("permission-allow-always-edit", EDIT_TWICE),
    case("cancel-permission-pending", CANCEL),
    case("todo-list", "steps: [plan: [{ content: Write, status: pending }], say: Done.]"),
    case("usage", TWO_TURNS),
    case("model-error-quota", LIMIT),
    case(
        "subagent",
        "session: { modes: { currentModeId: yolo } } # It was launched in this mode.
steps: [delegate: Read notes, say: Done.]",
    ),
    case("set-model", TEXT),
    Case { recording: "session-load", steps: LOAD, left_out: &[5..=13] }, // the history
    Case {
        recording: "mcp-tools",
        steps: "steps:
          - mcp: { server: demo, tool: echo, input: { text: hi }, output: hi }
          - mcp: { server: demo, tool: picture, output: An image }
          - say: Done.",
        left_out: &[18..=22], // a tool that fails
    },
    Case { recording: "set-mode", steps: TOUCH, left_out: &[17..=18] }, // an unknown mode
];

pub const QWEN: &[Case] = &[
    case("handshake", HANDSHAKE),
    case("plain-text", TEXT),
    case("thoughts", THOUGHTS),
    case("read-file", READ_TWICE),
    case("read-file-missing", READ_MISSING),
    case("edit-file", READ_AND_EDIT),
    case("write-new", CREATE),
    case("write-client-error", READ_AND_EDIT),
    case("files-without-fs-capability", EDIT_AND_CREATE),
    case("outside-workspace", OUTSIDE),
    case("shell", SHELL),
    case("shell-failure", SHELL_FAILS),
    case("permission-reject", TOUCH_TWICE),
    case("permission-allow-always-edit", EDIT_TWICE),
    case("cancel-permission-pending", CANCEL),
    Case { recording: "session-load", steps: LOAD, left_out: &[5..=15] }, // the history
    Case {
        recording: "session-list-resume",
        steps: "steps: [resume: earlier, prompt: Thanks., say: Welcome.]",
        left_out: &[4..=5], // the history
    },
    Case { recording: "set-config-option", steps: HANDSHAKE, left_out: &[13..=14] }, // an unknown option
    case("ask-user", ASK),
    case("ask-user-declined", ASK),
    case(
        "todo-list",
        "steps:
          - plan:
              - { content: Write, status: completed }
              - { content: Test, status: in_progress }
              - { content: Ship, status: pending }
          - plan: []
          - say: Done.",
    ),
    case("usage", TWO_TURNS),
    case("model-error-quota", LIMIT),
    Case {
        recording: "mcp-tools",
        steps: "steps:
          - let: { drains: false } # The client has refused the drain request after the search.
          - mcp: { server: demo, tool: echo, input: { text: hi }, output: hi }
          - mcp: { server: demo, tool: picture, output: An image }
          - say: Done.",
        left_out: &[8..=14, 27..=32], // the search for tools; a tool that fails
    },
    Case { recording: "subagent", steps: DELEGATE, left_out: &[15..=28] }, // the subagent's own calls
    Case { recording: "set-mode", steps: TOUCH, left_out: &[22..=23] },    // an unknown mode
];

pub const VIBE: &[Case] = &[
    case("handshake-minimal", HANDSHAKE),
    case("modes", HANDSHAKE),
    case("text", TEXT),
    case("thoughts", THOUGHTS),
    case("read-file", "steps: [read: notes.txt, read: missing.txt, say: Done.]"),
    case(
        "edit-file",
        "steps:
          - edit: { path: notes.txt, old: beta, new: BETA }
          - edit: { path: notes.txt, old: delta, new: DELTA }
          - say: Done.",
    ),
    case("write-new-file", CREATE),
    case("overwrite-file", "steps: [write: { path: notes.txt, text: omega }, say: Done.]"),
    case("files-with-client-fs", EDIT_AND_CREATE),
    case(
        "permission-outside-workspace",
        "files: { ../outside.txt: outside }
steps: [read: '${outside}/outside.txt', say: Done.]",
    ),
    case("shell", SHELL),
    case("shell-nonzero-exit", SHELL_FAILS),
    case("permission-allow-once", EDIT),
    case("permission-reject", TOUCH),
    case("cancel-permission-pending", CANCEL),
    case("question-answered", ASK),
    case("question-declined", ASK),
    case(
        "todo-plan",
        "steps:
          - plan:
              - { content: One, status: in_progress }
              - { content: Two, status: pending }
              - { content: Three, status: pending }
          - plan:
              - { content: One, status: completed }
              - { content: Two, status: in_progress }
              - { content: Three, status: cancelled }
          - say: Done.",
    ),
    case(
        "usage",
        "steps:
          - prompt: First.
          - say: One.
          - usage: { input: 1000, output: 50, total: 1050, cached_read: 200, context_used: 1050, cost: 0.0011 }
          - prompt: Second.
          - say: Two.
          - usage: { input: 2500, output: 120, total: 2620, cached_read: 1100, context_used: 1570, cost: 0.00274 }",
    ),
    case("error-rate-limit", LIMIT),
    Case {
        recording: "session-load",
        steps: "steps:
          - { load: earlier, steps: [usage: { context_used: 110, cost: 0.1 }] }
          - prompt: Thanks.
          - say: Welcome.",
        left_out: &[5..=10], // the history
    },
    Case {
        recording: "session-list-and-resume",
        steps: "steps:
          - { resume: earlier, steps: [usage: { context_used: 110, cost: 0.1 }] }
          - prompt: Thanks.
          - say: Welcome.",
        left_out: &[4..=5], // the history
    },
    Case { recording: "config-options", steps: HANDSHAKE, left_out: &[14..=17] }, // an unknown mode; `set_model`
    Case {
        recording: "mcp-tool",
        steps: "steps: [mcp: { server: calc, tool: add, input: { a: 2, b: 3 }, output: five }, say: Done.]",
        left_out: &[12..=12, 20..=23], // the search for tools; a tool that fails
    },
    Case { recording: "subagent", steps: DELEGATE, left_out: &[16..=19] }, // the subagent's own call
];
