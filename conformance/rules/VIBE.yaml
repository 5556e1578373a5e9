title: Mistral Vibe
evidence: { recording: Mistral Vibe 3.0.2 }
rules:
  1:
    level: compat
    rule: Vibe sends a usage_update before the session/new response names the session, so the client holds such updates until that response comes.
  2:
    level: compat
    rule: Vibe reports an MCP server that failed to start as message text outside any turn, and the client shows it.
  3:
    level: reference
    rule: Vibe never calls fs/* or terminal/*, so the client does not wait for those calls to learn of a change, and rereads files after an edit.
  4:
    level: compat
    rule: Vibe can fail session/new with -32000 while listing no auth method, and the client then shows the error's message.
  5:
    level: compat
    rule: Vibe's terminal login works only with the command in _meta["terminal-auth"], so the client runs that itself and does not call `authenticate`.
  6:
    level: compat
    rule: Vibe fails a prompt with -31002 when its key is refused, and the client shows the message although the code is not standard.
  7:
    level: compat
    rule: Vibe echoes a live prompt as user_message_chunk updates, and the client still shows the prompt only once.
  8:
    level: compat
    rule: Vibe sends a generated session title after the prompt's response, so the client goes on reading between turns.
  9:
    level: compat
    rule: Vibe's tool calls start as in_progress or completed, even before permission is asked. The client accepts either, and takes neither for approval.
  10:
    level: compat
    rule: Vibe's permission request has only a toolCallId, so the client shows the title, kind, input and diff of the call announced earlier.
  11:
    level: compat
    rule: Vibe offers two allow_always options, one of them permanent. The client shows each by name, and never picks the permanent one on its kind alone.
  12:
    level: compat
    rule: Vibe uses other option ids for a file outside the workspace, so the client answers with an id from the request and assumes none.
  13:
    level: compat
    rule: After a refusal Vibe goes on, and may ask again under a new id. The client answers each request, and sends session/cancel to stop the turn.
  14:
    level: compat
    rule: Vibe can have two tool calls open that finish in either order, so the client tracks each by its id.
  15:
    level: compat
    rule: Vibe's diff holds only the changed fragment, first with a relative path and then an absolute one. The client sees one edit, and never saves it as the file.
  16:
    level: compat
    rule: Vibe's diff for an overwritten file has no `oldText`, like a new file's, so the client never undoes such a diff by deleting the file.
  17:
    level: compat
    rule: Vibe resolves a relative location from the folder that it was started in. The client starts it in the session's `cwd`, and copes with a path that is not there.
  18:
    level: compat
    rule: Vibe marks a failed command `completed` and gives no exit code, so the client leaves the code unknown instead of showing 0.
  19:
    level: reference
    rule: Vibe shows a recursive grep as a search call with relative locations, and the client resolves them against the session's `cwd`.
  20:
    level: compat
    rule: Vibe's rawOutput may be an object or a string, and its rawInput holds nulls. The client accepts any JSON in both.
  21:
    level: reference
    rule: In auto-approve mode Vibe runs even the commands on its deny list, so the client does not suggest that the list protects that mode.
  22:
    level: compat
    rule: Vibe sends the same `plan` twice for one to-do change, and the client replaces the plan each time instead of adding to it.
  23:
    level: compat
    rule: Vibe marks an open call as failed after session/cancel and before the response, and the client accepts updates in that gap.
  24:
    level: compat
    rule: Vibe ignores a cancel while a permission request is open, so the client answers that request with `cancelled`.
  25:
    level: compat
    rule: Vibe fails a second prompt with -32603 and goes on with the first. The client holds prompts back, and does not end the running turn on that error.
  26:
    level: compat
    rule: Vibe accepts any mode id and sends no update after a change. The client sends only listed ids, and shows the new mode once the request succeeds.
  27:
    level: compat
    rule: Vibe lists its mode in both `modes` and `configOptions`, and has a category `thinking` of its own. The client accepts that, and shows one mode control.
  28:
    level: compat
    rule: Vibe's own slash commands end without `usage`, and /compact is a tool call without `_meta`. The client needs neither.
  29:
    level: compat
    rule: Vibe repeats usage_update, and its cost and token counts are totals for the session, so each figure replaces the last and none is added up.
  30:
    level: reference
    rule: Vibe's totals omit subagents and some model replies, so the client does not present its usage as exact.
  31:
    level: compat
    rule: Vibe replays history and old usage totals before it answers session/load. The client keeps the history and does not count that usage twice.
  32:
    level: compat
    rule: Vibe serves session/resume without advertising it, and gives -32602 for an unknown session. The client calls only what is advertised and needs no -32002.
  33:
    level: compat
    rule: Vibe can retry for minutes, sending _session/retrying notifications. The client does not answer them, and keeps waiting for the turn.
  34:
    level: compat
    rule: Vibe fails a prompt with -31001 on a lasting rate limit and -32603 on a server error. The client accepts either code and keeps the session.
  35:
    level: compat
    rule: Vibe restarts a broken reply under the same messageId. The client appends the text as it comes, and may mark the break.
  36:
    level: compat
    rule: Vibe sends a cut-off reply several times as new messages before max_tokens. The client starts a message on each new messageId and handles any stop reason.
  37:
    level: compat
    rule: Vibe prints a Python traceback on stderr with each error response. The client drains it, and does not take it for a crash.
  38:
    level: compat
    rule: Vibe titles an MCP call mcp_<server>.<tool>, and the client can show such a call without reading its `_meta`.
  39:
    level: compat
    rule: Vibe asks permission for a subagent's call with only an id that was never announced. The client still asks the user, showing the options' names.
  40:
    level: compat
    rule: A Vibe subagent can ask permission after the turn has ended, and the client answers although no prompt is open.
  41:
    level: compat
    rule: Vibe's form has each question in `description`, and a toolCallId that matches no call. The client shows the form all the same, with those descriptions.
  42:
    level: compat
    rule: Vibe asks questions only of a client that advertises elicitation.form, so a client advertises that only if it can show forms.
