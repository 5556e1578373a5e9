title: Cursor CLI
evidence: { report: third-party notes and bug reports }
rules:
  1:
    level: compat
    rule: Cursor's tool call ids contain a line feed. The client matches them exactly as sent, and escapes them only for display.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  2:
    level: compat
    rule: Cursor numbers its requests from 0. The client answers id 0 like any other, and keeps those ids apart from its own.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  3:
    level: compat
    rule: Cursor's update_todos, task and generate_image may come with or without an id. The client accepts both, and replies only if there is one.
    evidence: { report: "https://cursor.com/docs/cli/acp.md" }
  4:
    level: compat
    rule: Cursor waits without limit on create_plan, ask_question and permissions, so each gets exactly one answer, which is `cancelled` after a cancel.
    evidence: { report: "https://cursor.com/docs/cli/acp.md" }
  5:
    level: reference
    rule: Cursor documents cursor/ask_question but may never send it, so the client supports the method without depending on it.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  6:
    level: compat
    rule: If cursor/ask_question is refused, Cursor may ask through a permission request whose options are the answers. The client never approves that by itself.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  7:
    level: reference
    rule: Cursor's update_todos with merge true holds only the changed items, so the client merges them by id. With merge false it replaces the list.
    evidence: { report: "https://cursor.com/docs/cli/acp.md" }
  8:
    level: compat
    rule: Cursor's `subagentType` can have a shape that its docs do not list, so the client accepts any JSON there.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  9:
    level: compat
    rule: Cursor's subagents use their own update kinds and session ids. The client nests or ignores that output, and keeps it out of the reply.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  10:
    level: compat
    rule: Cursor opens a tool call with a generic title and empty input, and the client merges in the real ones when they come.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  11:
    level: reference
    rule: Cursor marks a new file's diff with "-- /dev/null" and a "++ b/…" first line. The client shows an added file without those markers, for Cursor only.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  12:
    level: compat
    rule: Cursor marks even refused and failed calls `completed`, so the client tells failure from its own refusal, or from rejected, error or exitCode in rawOutput.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  13:
    level: reference
    rule: Cursor ends a write that a hook blocked as `completed` with no diff. The client says nothing was written, unless an allowed permission carried the diff.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  14:
    level: reference
    rule: 'Cursor ends a read that the network cut as `completed`, with "Error: Aborted" in its output, and the client shows it as failed.'
    evidence: { report: "https://github.com/tutti-os/tutti/pull/2574" }
  15:
    level: compat
    rule: Cursor's permission request has no rawInput, so the client takes the command from the call announced earlier.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  16:
    level: compat
    rule: Cursor asks permission for a fetch under an id that matches no call, and the client handles the request all the same.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  17:
    level: reference
    rule: Cursor never calls fs/* or terminal/* and edits the workspace unasked, so the client does not claim that a fence or read-only mode restrains it.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  18:
    level: compat
    rule: Cursor saves an allow-always choice for all later sessions, so the client picks that option only if the user does.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  19:
    level: reference
    rule: Cursor reports a usage limit as a last paragraph "Upgrade your plan to continue" with end_turn. The client ends the turn as limited, with no reset time.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  20:
    level: reference
    rule: Cursor reports a lost login as reply text, such as "Please sign in to continue". The client fails the turn and asks the user to sign in.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  21:
    level: reference
    rule: 'Cursor reports a transport failure as reply text such as "Error: RetriableError: …". The client fails the turn and its open calls, and keeps the earlier text.'
    evidence: { report: "https://github.com/get-bb/bb/pull/3668" }
  22:
    level: reference
    rule: Cursor reports a provider's refusal as text that starts "Request blocked", with end_turn. The client shows a refusal and does not retry.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  23:
    level: compat
    rule: Cursor cancels a running turn when a second prompt comes, so the client holds prompts until the turn ends.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  24:
    level: compat
    rule: Cursor never updates the calls that were open at a cancel, so the client closes them itself.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  25:
    level: compat
    rule: Cursor takes a `cancelled` permission for a refusal and goes on, so to stop a turn the client sends session/cancel before those answers.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  26:
    level: compat
    rule: Cursor sends no usage, config_option_update or messageId. The client leaves usage blank, and reads options from responses.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  27:
    level: compat
    rule: Cursor sends its commands and session title outside any turn, and the client accepts them without starting one.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  28:
    level: compat
    rule: Cursor replays history before it answers session/load, under new call ids, so the client does not match the replay to its own history by id.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  29:
    level: compat
    rule: Cursor lists sessions that it cannot load, and older builds replay nothing. The client stays usable after a failed or empty load.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  30:
    level: compat
    rule: Cursor's model ids have parameters in brackets, such as default[], and it refuses other spellings, so the client sends a listed id exactly.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  31:
    level: reference
    rule: Cursor's effort option has a different id from model to model. The client finds it by the category thought_level, and rereads options after a model change.
    evidence: { report: "https://github.com/tiann/hapi/issues/1818" }
  32:
    level: reference
    rule: Cursor's choice of model is saved and applies to the whole process, so the client sets it at every start and runs one process for each session.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  33:
    level: reference
    rule: Cursor shows a mode change by the model only as a switch_mode call, after which the client no longer assumes plan mode.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  34:
    level: reference
    rule: Cursor completes a background command at once, with exit code 0 and no output, and the client shows just what was reported.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  35:
    level: reference
    rule: Cursor's session/new can take over 10 s, and can fail once with "Failed to initialize session services". The client waits, retries once and shows error.data.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  36:
    level: compat
    rule: On a bad config file or model, Cursor exits with 1 without answering. The client fails the pending requests and shows the agent's stderr.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  37:
    level: compat
    rule: Cursor outlives the closing of its stdin, and SIGKILL strands its commands, so after a short wait the client ends the whole process tree.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
  38:
    level: reference
    rule: Cursor titles a session from its first prompt, instructions and all, so a client that sent instructions uses a title of its own.
    evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
