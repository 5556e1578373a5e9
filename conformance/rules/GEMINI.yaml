title: Gemini CLI
evidence: { recording: Gemini CLI 0.72.0 }
rules:
  1:
    level: compat
    rule: Gemini creates a file only if its read of the missing path gets empty content, so a client that offers it `fs` gives that answer.
  2:
    level: reference
    rule: Gemini's read tool goes straight to the disk, so the client does not rely on fs/read_text_file to pass on unsaved text or to restrict reads.
  3:
    level: compat
    rule: Gemini reads a file before it announces the edit, so file requests are served even when no tool call is open.
  4:
    level: reference
    rule: Gemini reports any error from the client as "[object Object]", so the client itself tells the user why a request failed.
  5:
    level: compat
    rule: Gemini reports an invalid call only by a failed tool_call_update, so an update for an unknown id creates the entry.
  6:
    level: compat
    rule: Gemini's tool calls have no rawInput, rawOutput or tool name, so the client shows them from their title, kind, locations and content.
  7:
    level: compat
    rule: Gemini skips tool call statuses and often ends a call with empty content. The client accepts any step, and replaces content instead of appending.
  8:
    level: compat
    rule: Gemini runs commands itself, silently until they end, and marks even failed ones `completed`. The client waits, and does not claim that they succeeded.
  9:
    level: safety
    rule: Gemini lists allow_always first, calls its reject option `cancel`, and may repeat or omit a kind, so options are picked by kind and not by position.
    fix: Search `options` for `allow_once` or `reject_once` by `kind`. Taking the first option grants the tool for good, and the reject option's id is `cancel`.
  10:
    level: compat
    rule: Gemini carries on after a refused or cancelled permission, so stopping takes session/cancel. It fails the call unless an offered option id comes back exactly.
  11:
    level: compat
    rule: Gemini keeps a cancelled turn open while a permission request is pending, so the client answers each one with `cancelled`.
  12:
    level: compat
    rule: Gemini gives no usage for a cancelled turn and cancels a turn on a second prompt, so the client does without usage and holds prompts until the turn ends.
  13:
    level: reference
    rule: Gemini announces a mode change as the message text "[MODE_UPDATE] <mode>", even outside a turn. The client follows it and leaves it out of the reply.
  14:
    level: reference
    rule: Gemini has no configOptions and accepts any model id, so the client uses `modes` and `models` and offers only the ids listed there.
  15:
    level: compat
    rule: Gemini reports usage in each usage_update, in `usage` and in _meta.quota. The client takes each figure from one source and adds nothing up.
  16:
    level: compat
    rule: Gemini fails a prompt with the HTTP status as its error code, such as 429 or 500. The client shows the message and keeps the session.
  17:
    level: compat
    rule: Gemini retries slowly, and restarts a broken reply with a chunk marked _meta.reset. The client waits, and discards the partial text at that mark.
  18:
    level: compat
    rule: Gemini can end a turn with no text, under end_turn, max_tokens or max_turn_requests. The client ends the turn properly on each.
  19:
    level: compat
    rule: Gemini sends each thought whole, with no closing newline and sometimes an empty bold heading. The client copes with the odd Markdown that results.
  20:
    level: compat
    rule: Gemini replays history before it answers session/load, with user messages that nobody typed and relative diff paths. The client accepts all of it.
  21:
    level: compat
    rule: 'Gemini sends no `plan` updates: to-do lists and plan approvals are ordinary tool calls that ask permission, and the client handles them as such.'
  22:
    level: compat
    rule: Gemini shows a subagent as one long `think` call with no progress, and the client waits for it to end.
  23:
    level: compat
    rule: Gemini lists its commands right after session/new, some with a space in the name. The client accepts the list before any prompt and keeps names whole.
  24:
    level: compat
    rule: Gemini always lists auth methods, and `authenticate` succeeds even without a key. The client tries session/new first and does not retry -32000 endlessly.
  25:
    level: compat
    rule: Gemini's error `data` may be an array, or hold the real cause in `details`. The client accepts any JSON there and shows it.
  26:
    level: compat
    rule: Gemini writes to stderr even when healthy, mostly at exit. The client reads it to the end, takes it for no failure, and shows it if the agent dies early.
  27:
    level: compat
    rule: With an MCP server connected, Gemini outlives the closing of its stdin, so after a short wait the client signals the whole process group.
  28:
    level: compat
    rule: In an untrusted folder Gemini lists the mode yolo but refuses it, so the mode shown changes only once session/set_mode has succeeded.
  29:
    level: compat
    rule: Gemini numbers its requests from 0 and answers a later protocol version with 1. The client keeps those ids apart from its own, and checks the version.
  30:
    level: compat
    rule: Gemini's diff for a new file has an empty `oldText` instead of null, so the client keeps that diff and allows that the file may be new.
  31:
    level: reference
    rule: Gemini 0.59 and 0.60 report usage only in _meta.quota.token_count, so the client reads it there when there is no other.
    evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/29389" }
  32:
    level: compat
    rule: Gemini 0.53 replays history after it answers session/load, and the client keeps that replay out of the next turn's reply.
    evidence: { report: "https://github.com/managoat/fountain/issues/657" }
  33:
    level: compat
    rule: Gemini 0.53 often fails session/load with -32603. The client says so, and goes on with a new session.
    evidence: { report: "https://github.com/managoat/fountain/issues/658" }
  34:
    level: compat
    rule: Some Gemini builds print plain text such as "Loaded cached credentials." on stdout, and the client passes over those lines.
    evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/22647" }
  35:
    level: compat
    rule: Gemini 0.18 never answers `initialize` over pipes, so the client gives up on the handshake after a time.
    evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/13913" }
