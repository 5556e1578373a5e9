title: The agent's side
evidence: spec
rules:
  1:
    level: must
    rule: Each line of the agent's stdout is one JSON-RPC message in UTF-8, and nothing else.
    fix: Send banners, logs and the output of child processes to stderr.
  2:
    level: must
    rule: Every message from the agent carries "jsonrpc":"2.0".
  3:
    level: must
    rule: A response holds exactly one of `result` and `error`, and an error has an integer `code` and a string `message`.
  4:
    level: must
    rule: A response repeats the id of an open request, in value and type. No request gets two, and a notification gets none.
  5:
    level: must
    rule: Each request from the client gets a response.
    fix: Answer an unknown method with error -32601.
  6:
    level: must
    rule: A request has an id, and a notification such as `session/update` has none.
  7:
    level: compat
    rule: An id is not used again while its request is open.
  8:
    level: must
    rule: Params and results fit their method's schema.
  9:
    level: must
    rule: A turn ends with one of the five stop reasons, or with an error.
  10:
    level: must
    rule: A turn that the client has cancelled ends with the stop reason `cancelled`, and not with an error.
    fix: Catch the exception that an aborted model or tool call throws.
  11:
    level: should
    rule: A turn that ends just after `session/cancel` ends with `cancelled` too, unless the two messages crossed.
  12:
    level: must
    rule: A cancelled turn's text and tool updates all come before the response to its prompt.
  13:
    level: should
    rule: A turn's text and tool calls come before the response to its prompt, where a client stops waiting for them.
  14:
    level: must
    rule: A loaded session's history is replayed before the response to `session/load`.
    fix: Wait for the replay before returning from the handler.
  15:
    level: must
    rule: Files, terminals, elicitation, terminal logins and the optional kinds of update are used only if the client advertises them.
  16:
    level: must
    rule: Every path is absolute, in file and terminal calls, diffs, locations and listed sessions.
  17:
    level: must
    rule: A message names a session that was opened, and a new session gets an id of its own.
  18:
    level: must
    rule: The agent calls only the client's methods, and custom ones whose names start with `_`.
  19:
    level: must
    rule: ACP's types get no keys of the agent's own. Custom data goes in `_meta`.
  20:
    level: must
    rule: The agent serves the baseline methods, and those that it advertises.
  21:
    level: must
    rule: A terminal's id is not used after `terminal/release`.
  22:
    level: should
    rule: A tool call is announced before it is updated.
  23:
    level: should
    rule: The answer to `initialize` has `agentInfo`.
