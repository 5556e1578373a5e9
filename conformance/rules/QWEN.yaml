title: Qwen Code
evidence: { recording: Qwen Code 0.24.4 }
rules:
  1:
    level: compat
    rule: Qwen's list of commands can be a single line of about 560 KB, with null for `input`, and the client reads it like any other.
  2:
    level: compat
    rule: After tool calls Qwen sends the request craft/drainMidTurnQueue, with no underscore, and stalls for a reply. A client that does not know it answers -32601.
  3:
    level: compat
    rule: Qwen sends qwen/notify/… notifications with no leading underscore. The client never answers them, and ignores those that it does not know.
  4:
    level: compat
    rule: When a background command ends, Qwen runs a turn with no prompt open, so the client goes on reading and showing updates between turns.
  5:
    level: compat
    rule: Qwen asks the user questions through a permission request with rawInput.questions. The client shows them, and never approves that request by itself.
  6:
    level: compat
    rule: Qwen reads answers only from an `answers` object beside `outcome`, keyed by question index, so the client puts them there or chooses Cancel.
  7:
    level: compat
    rule: Qwen opens a call as a placeholder, and may give its title, input and diff only in the permission request. The client merges them in and keeps them.
  8:
    level: reference
    rule: Qwen ends each model call with an empty chunk that carries _meta.usage. The client opens no message for it, and sums those figures for the turn.
  9:
    level: compat
    rule: After a refused permission Qwen fails the call and ends the turn with end_turn and no text. The client awaits no reply and does not report success.
  10:
    level: safety
    rule: Qwen lists two allow_always options first and can repeat allow_once, so the client picks by kind, not by position, and keeps every option on offer.
    fix: Keep the options as a list, not a map by kind, and search it for `allow_once` when allowing one call. The first two options grant the tool for good.
  11:
    level: compat
    rule: Qwen asks to leave plan mode by a permission request with the plan in its content. The client shows the plan, and follows the mode update after approval.
  12:
    level: compat
    rule: Qwen starts in mode `auto` and reports each mode change in one form only. The client reads the mode from session/new and keeps modes and options in step.
  13:
    level: compat
    rule: Qwen sends modes, models and configOptions together, with ids full of punctuation and null descriptions. The client offers each choice once and keeps ids intact.
  14:
    level: compat
    rule: Qwen reads with `line` and `limit`, and the client honours both. It also accepts a null `line` in locations and any JSON as rawOutput.
  15:
    level: compat
    rule: Qwen creates a file without reading it first, and adds `_meta` to its writes. The client serves such a write like any other.
  16:
    level: safety
    rule: Qwen sends file requests for paths outside the workspace, so the client checks each path itself and refuses those with an error.
    fix: Do not count on the agent to stay in the workspace. Resolve the path of each `fs/` request, and answer error -32602 if it is outside the session's folders.
  17:
    level: compat
    rule: Qwen runs commands itself and sends nothing until they end, so the client waits through long silences.
  18:
    level: compat
    rule: On a cancel Qwen ends the turn without waiting for an open permission request. The client withdraws the question and still answers `cancelled`.
  19:
    level: compat
    rule: A second prompt makes Qwen fail the running one with -32603, so the client waits for the turn to end, or cancels it first.
  20:
    level: compat
    rule: Qwen retries in silence for over a minute, then fails with code 429 or with the cause in data.details. The client waits, and shows that cause.
  21:
    level: compat
    rule: Qwen restarts a broken reply with no marker, so text can repeat. The client shows all the text as it comes.
  22:
    level: compat
    rule: Qwen reports a detected loop as error -32603 instead of a stop reason, and the client keeps the session usable afterwards.
  23:
    level: reference
    rule: Qwen sends a subagent's output in the parent session, marked by _meta.parentToolCallId. The client nests or labels it, and accepts an update with only `_meta`.
  24:
    level: compat
    rule: Qwen sends its to-do list as `plan` updates with no tool call. Each replaces the whole plan, and an empty one clears it.
  25:
    level: compat
    rule: Qwen's permission request for an MCP tool has only the arguments as its title, so the client shows the option names, which name the tool.
  26:
    level: compat
    rule: Qwen replays history, old usage included, before it answers session/load. The client keeps the history and does not count that usage again.
  27:
    level: compat
    rule: Without a login Qwen fails session/new with -32000 and `authenticate` with -32603. The client goes by the code, and shows data.details.
  28:
    level: compat
    rule: Qwen's error codes vary for one cause, and `data` may be an array. The client accepts any JSON there and keeps the session.
  29:
    level: compat
    rule: Qwen can take many seconds to exit once its stdin is closed, so after a short wait the client signals the whole process group.
  30:
    level: compat
    rule: Qwen copies errors to stderr and numbers its requests from 0. The client drains stderr without alarm, and keeps those ids apart from its own.
  31:
    level: compat
    rule: Qwen builds of June 2026 hang until craft/drainMidTurnQueue is answered, so a client that does not know it answers -32601.
    evidence: { report: "https://github.com/QwenLM/qwen-code/pull/4925" }
  32:
    level: compat
    rule: Qwen 0.6.0 puts `modes` in its initialize result and refuses session/set_model with -32601. The client carries on after both.
    evidence: { report: "https://github.com/QwenLM/qwen-code/issues/1410" }
  33:
    level: compat
    rule: Qwen builds of February 2026 send no `modes`, and list configOptions that cannot be set. The client depends on neither.
    evidence: { report: "https://github.com/QwenLM/qwen-code/issues/2015" }
  34:
    level: compat
    rule: Qwen 0.3.0 appears to update tool calls that it never announced, so an update for an unknown id creates the entry.
    evidence: { report: "https://github.com/QwenLM/qwen-code/issues/1131" }
