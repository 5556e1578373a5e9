title: Google Antigravity
evidence: { report: third-party notes and bug reports }
rules:
  1:
    level: compat
    rule: Antigravity's -p flag takes the next argument as its value, so in print mode the client gives it an empty one.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  2:
    level: compat
    rule: Antigravity's print mode denies unlisted calls yet reports SUCCESS. The client reads denied_actions, asks the user, and restarts with a rule to retry.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  3:
    level: compat
    rule: Antigravity's print mode can mark a denied step DONE, so the client checks denied_actions or the transcript before it shows success.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  4:
    level: compat
    rule: Antigravity's print mode puts written text, questions and reasoning only in a transcript file that lags. The client waits briefly, keeping events in order.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  5:
    level: compat
    rule: Antigravity's print mode skips ask_question, so the client asks the user after the result and sends the answers as the next message.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  6:
    level: compat
    rule: Antigravity's print mode has no cancel. The client ends the process, marks the turn cancelled, restarts with --conversation and ignores output until `init`.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  7:
    level: compat
    rule: Antigravity's print mode sends a last delta with the DONE step and repeats the whole text in its result. The client shows the text once, complete.
    evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
  8:
    level: compat
    rule: In Antigravity's print mode, result.usage covers the whole conversation and output includes thinking. The client uses step usage, and counts thinking once.
    evidence: { report: "https://github.com/quailyquaily/mistermorph" }
  9:
    level: compat
    rule: Antigravity's print mode can give an empty conversation id, and exits on an unknown one. The client keeps the id from `init`, or warns and starts anew.
    evidence: { report: "https://github.com/quailyquaily/mistermorph" }
  10:
    level: compat
    rule: At its timeout, Antigravity's print mode reports SUCCESS and notes the timeout only on stderr. The client marks that turn as incomplete.
    evidence: { report: "https://github.com/yuting0624/antigravity-for-claude-code/pull/76" }
  11:
    level: reference
    rule: Antigravity's print mode writes its plan to a file plan_*.md, which the client offers for approval at the end of the turn.
    evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
  12:
    level: compat
    rule: Antigravity's print mode approves calls by itself unless told otherwise, so the client always passes --mode.
    evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
  13:
    level: compat
    rule: Antigravity lists capabilities in both camelCase and snake_case, and the client ignores the keys that ACP does not define.
    evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
  14:
    level: reference
    rule: Antigravity's `agy acp` takes HTTP MCP servers without advertising them, so the client's profile for it passes them anyway.
    evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
  15:
    level: compat
    rule: Antigravity echoes each prompt as a user_message_chunk, and the client makes no second message or turn of it.
    evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
  16:
    level: compat
    rule: Antigravity's request ids are strings, and its calls have extra fields and can go back to `pending`. The client echoes the string and accepts the rest.
    evidence: { report: "a third-party client's test data (unconfirmed)" }
  17:
    level: reference
    rule: Antigravity capitalises input keys, as in CommandLine, and reports `exit_code`. The client reads both, checks those inputs for forbidden paths, and shows failure.
    evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
  18:
    level: compat
    rule: Antigravity's permission option ids differ between versions, so the client picks an option by its kind.
    evidence: { report: "https://github.com/ugurboz/openchef" }
  19:
    level: reference
    rule: Antigravity leaves calls open past end_turn and updates them as the next prompt begins. The client files those updates under the earlier turn.
    evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
  20:
    level: reference
    rule: Antigravity loads an unknown session id as an empty session, so when known history is not replayed the client warns and keeps its cache.
    evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
  21:
    level: reference
    rule: Antigravity's effort option changes or disappears with the model, so the client sets the model first and then rereads the options.
    evidence: { report: "https://github.com/ugurboz/openchef" }
  22:
    level: reference
    rule: Antigravity drops the end of a prompt over 192 KB, so the client splits such a prompt or warns the user.
    evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
  23:
    level: reference
    rule: Antigravity acts unasked in its auto and accept-edits modes, so the client keeps it in `default` and decides permissions itself.
    evidence: { report: "https://github.com/ugurboz/openchef" }
  24:
    level: reference
    rule: Antigravity sends notices as reply text. The client takes a lone high-traffic notice for a capacity limit, and an invalid-output notice for a diagnostic.
    evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
  25:
    level: compat
    rule: Antigravity's ACP server has answered protocol version 2 with a v1 body, so the client asks for version 1 and checks what comes back.
    evidence: { report: "https://github.com/pingdotgg/t3code/blob/85276bcfcb24ce5e14fad1717942004eccf56b86/packages/effect-acp/test/fixtures/antigravity-initialize.json" }
  26:
    level: compat
    rule: Antigravity's ACP server fails session/new with -32000 until `authenticate` has been called, so the client authenticates and tries again.
    evidence: { report: "https://github.com/k4han/k41-agent" }
  27:
    level: compat
    rule: Antigravity's ACP server prints its sign-in link as plain text on stdout or stderr. The client carries on, shows the link and does not log it.
    evidence: { report: "https://github.com/pingdotgg/t3code/blob/baa8585a8a57af0f77ec6ca2509dfa3e4f3753fa/apps/server/src/provider/acp/AntigravityAcpSupport.ts" }
  28:
    level: compat
    rule: Antigravity asks a question as a permission request with a call id interaction_…. The client never approves it by itself, and returns the user's choice.
    evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
  29:
    level: reference
    rule: Antigravity can attach _meta["agy.security.warning"] to an allow_always option, and the client shows that warning.
    evidence: { report: "https://github.com/k4han/k41-agent" }
  30:
    level: compat
    rule: Antigravity may ask permission before or after it announces the call, and the client shows one entry either way.
    evidence: { report: "https://github.com/k4han/k41-agent" }
  31:
    level: reference
    rule: Antigravity runs an approved edit under a second id and fails the first, which had the diff. The client shows one successful edit with that diff.
    evidence: { report: "https://github.com/k4han/k41-agent" }
  32:
    level: compat
    rule: Antigravity's rawOutput is a string or an object in either key style, often with no `content`. The client reads the output from each form.
    evidence: { report: "https://github.com/k4han/k41-agent" }
  33:
    level: compat
    rule: After a cancel Antigravity adds the text "The request was cancelled by the client.", which the client keeps out of the next turn.
    evidence: { report: "https://github.com/k4han/k41-agent" }
  34:
    level: reference
    rule: Antigravity reports failures as reply text with end_turn, and quota as `refusal`. The client fails or limits the turn, and accepts unknown stop reasons.
    evidence: { report: "https://github.com/raphaeltm/simple-agent-manager" }
  35:
    level: reference
    rule: Antigravity's ACP server forgets its options on a restart, so the client sets the mode and model again after a resume.
    evidence: { report: "https://github.com/k4han/k41-agent" }
  36:
    level: compat
    rule: Antigravity replays a subagent call as `completed` and sends its real result afterwards, so the client applies updates to finished calls too.
    evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
  37:
    level: safety
    rule: Antigravity's ACP server reads and writes through a client that offers `fs`, and the client keeps those requests inside the workspace.
    fix: Check the path of every `fs/` request against the session's folders after resolving it, whichever agent sent it, and answer error -32602 for one outside.
    evidence: { report: "https://github.com/pingdotgg/t3code/blob/baa8585a8a57af0f77ec6ca2509dfa3e4f3753fa/apps/server/src/provider/acp/AntigravityAcpSupport.ts" }
  38:
    level: reference
    rule: Antigravity's ACP server writes a skill file into the project on session/new, so the client sends _meta.antigravity.disabledTools ["run_workflow"].
    evidence: { report: "https://github.com/raphaeltm/simple-agent-manager" }
  39:
    level: compat
    rule: Antigravity's ACP server starts slowly and outlives the closing of its stdin. The client waits for it to start, and ends its whole process tree.
    evidence: { report: "https://github.com/k4han/k41-agent" }
  40:
    level: reference
    rule: Antigravity's quota and capacity errors, such as "Individual quota reached", end the turn as limited, with the wait that they state or a default one.
    evidence: { report: "https://github.com/google-antigravity/antigravity-cli/issues/789" }
  41:
    level: reference
    rule: When Antigravity's whole reply is its "Usage Limit Reached" notice, the turn ends as limited, with the reset time. A reply that only quotes it is normal.
    evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
  42:
    level: reference
    rule: When an Antigravity error gives both quotaResetTimeStamp and quotaResetDelay, the client takes the retry time from the timestamp.
    evidence: { report: "https://github.com/pingdotgg/t3code/blob/96bf1302ada9e95bac62f93aa92a42d07fc784dd/apps/server/src/provider/acp/AntigravityTurnOutcome.ts" }
