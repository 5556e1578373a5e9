title: Bugs from the field
evidence: { report: public bug reports }
rules:
  1:
    level: compat
    rule: Agents print log lines and terminal escapes on stdout. The client reads past them, and still gets a message that follows an escape on the same line.
    fix: Skip lines that are not JSON. Before giving up on one, strip terminal escapes from its start and parse it again.
    evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/22647" }
  2:
    level: compat
    rule: The client reads lines of many MiB. If it does reach a limit, it fails the pending requests with a clear error instead of hanging.
    fix: Raise or remove the reader's line limit. If the reader does fail, reject every pending request with that error.
    evidence: { report: "https://github.com/jupyter-ai-contrib/jupyter-ai-acp-client/issues/32" }
  3:
    level: compat
    rule: A character whose bytes arrive in two reads comes out intact, because the client decodes only whole lines.
    fix: Split the bytes at newlines before decoding them, or use a streaming decoder. Never decode each read by itself.
    evidence: { report: "https://github.com/elizaOS/eliza/issues/30286" }
  4:
    level: compat
    rule: When the agent exits, is killed or closes stdout, every pending request fails with the reason, and the turn is not reported as a success.
    fix: On the end of stdout or the agent's exit, reject every pending request with the reason, and report the turn as failed.
    evidence: { report: "https://github.com/xenodium/acp.el/pull/23" }
  5:
    level: compat
    rule: An agent's string request id is echoed as that string, and has no effect on how the client numbers its own later requests.
    evidence: { report: "https://github.com/xenodium/agent-shell/issues/458" }
  6:
    level: compat
    rule: A message with a `method` is never taken for a response, whatever its id, and an id that the agent uses again is a new request.
    evidence: { report: "https://github.com/sleep2agi/agent-network/pull/188" }
  7:
    level: compat
    rule: A request that the client does not know gets error -32601 at once, with or without a leading underscore, since the agent waits for it.
    fix: Give the dispatcher a default branch that answers error -32601.
    evidence: { report: "https://github.com/xenodium/agent-shell/pull/394" }
  8:
    level: compat
    rule: A notification that the client does not know gets no reply, and the user is shown no error for it.
    fix: Drop a message that has an unknown `method` and no `id`; log it at most.
    evidence: { report: "https://github.com/agentclientprotocol/rust-sdk/issues/228" }
  9:
    level: compat
    rule: A request that fails gets an `error`, never an empty result, and a successful result has all its required fields.
    evidence: { report: "https://github.com/xenodium/acp.el/issues/6" }
  10:
    level: compat
    rule: The user is shown both the `message` and the `data` of an agent's error, whatever shape `data` has.
    fix: 'Show `error.message`, then `error.data`: as it is if it is a string, and as JSON otherwise.'
    evidence: { report: "https://github.com/RAIT-09/obsidian-agent-client/pull/298" }
  11:
    level: compat
    rule: session/new always carries `mcpServers`, as [] if there are none, since Cursor refuses the request without it.
    evidence: { report: "https://github.com/olimorris/codecompanion.nvim/issues/2861" }
  12:
    level: compat
    rule: '`initialize` carries a non-empty client name and version, without which some Vibe versions fail every model call.'
    fix: Send `clientInfo` in `initialize`, with a `name` and a `version` that are not empty.
    evidence: { report: "https://github.com/agent-of-empires/agent-of-empires/issues/2767" }
  13:
    level: compat
    rule: A list of `authMethods` does not mean that a login is needed. The client tries session/new, and authenticates only after error -32000.
    fix: Send session/new first, whatever `authMethods` lists. Call `authenticate` only after error -32000, then try again.
    evidence: { report: "https://github.com/marimo-team/marimo/issues/8239" }
  14:
    level: compat
    rule: Updates that come before the session/new response are held, and applied once that response names their session.
    fix: While a session/new is open, queue updates for unknown sessions, and apply them when the response comes.
    evidence: { report: "https://github.com/zed-industries/zed/issues/60199" }
  15:
    level: compat
    rule: History replayed before or just after the session/load response is kept as history, and does not become part of the next reply.
    evidence: { report: "https://github.com/zed-industries/zed/pull/54431" }
  16:
    level: compat
    rule: An update kind or auth method type that the client does not know is passed over without an error, and the session goes on.
    fix: Give the parsers of `sessionUpdate` and of an auth method's `type` a catch-all variant, and skip what falls into it.
    evidence: { report: "https://github.com/dherman/thinkwell/issues/66" }
  17:
    level: compat
    rule: Text that arrives after the prompt's response is added to the message that it names, and never to the next turn.
    evidence: { report: "https://github.com/anomalyco/opencode/issues/17505" }
  18:
    level: compat
    rule: All updates sent before the prompt's response are applied before the turn is reported as ended, even if they arrive in the same read.
    fix: Finish handling each update before you resolve the prompt's response; a handler that is spawned and not awaited loses the last ones.
    evidence: { report: "https://github.com/PrimeIntellect-ai/verifiers/pull/2262" }
  19:
    level: compat
    rule: If a prompt is never answered, the user can still cancel, and after a grace period the client ends the turn itself without making up a stop reason.
    evidence: { report: "https://github.com/google-antigravity/antigravity-cli/issues/1041" }
  20:
    level: compat
    rule: Cancelling sends session/cancel without an id and answers every open permission request with `cancelled`, so that the turn can end.
    evidence: { report: "https://github.com/ThinkInAIXYZ/deepchat/issues/1881" }
  21:
    level: compat
    rule: Some agents end a cancelled turn with end_turn. The client accepts that, still knows that the turn was cancelled, and keeps the session usable.
    evidence: { report: "https://github.com/github/copilot-cli/issues/4561" }
  22:
    level: compat
    rule: A permission request for a call that was never announced is answered and creates that call, which is not shown as failed unless it fails.
    evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/21783" }
  23:
    level: compat
    rule: A permission option is picked by its `kind` and answered with its own id; no meaning is read into the id's wording.
    fix: Find the option by `kind`, and send its `optionId` unchanged.
    evidence: { report: "https://github.com/avante-corp/avante.nvim/pull/2886" }
  24:
    level: compat
    rule: When several permission requests are open at once, each is answered exactly once, even if they share a toolCallId.
    fix: Keep open permission requests by their JSON-RPC id, not by `toolCallId` or in a single slot.
    evidence: { report: "https://github.com/xenodium/agent-shell/issues/387" }
  25:
    level: compat
    rule: A tool_call_update changes only the fields that it has, so the title, kind and input survive an update of the status alone.
    fix: Merge a tool_call_update into the stored call, and skip the fields that are absent or null.
    evidence: { report: "https://github.com/iOfficeAI/AionUi/pull/2669" }
  26:
    level: compat
    rule: A read of a missing file gets an error such as -32002, or the empty content that Gemini needs, but never silence or a result without `content`.
    evidence: { report: "https://github.com/google-gemini/gemini-cli/issues/17588" }
  27:
    level: should
    rule: A successful write is answered with {}, since some agents cannot decode null and report the write as failed.
    fix: Return an empty object from the write handler, so that the result is `{}` and not `null`.
    evidence: { report: "https://github.com/get-bb/bb/issues/3560" }
  28:
    level: compat
    rule: A whole shell line in `command` with no `args` is run by a shell, and a command that cannot start gives an error or an exit status.
    fix: If `args` is absent or empty, run `command` through a shell. Answer a failure to spawn with an error.
    evidence: { report: "https://github.com/openclaw/acpx/pull/313" }
