title: JSON-RPC
evidence: spec
rules:
  1:
    level: must
    rule: Every message from the client carries "jsonrpc":"2.0".
  2:
    level: must
    rule: Each request from the agent gets one response, and only one.
    fix: Give the dispatcher a default branch that answers error -32601, and turn a handler's exception into error -32603, so that each request is answered once.
  3:
    level: must
    rule: A response repeats the request's id in value and type, also when it is a string or 0.
    fix: Keep the request's `id` as the JSON value that came, and send it back unchanged. Test for its presence, not its truth, since 0 is an id.
  4:
    level: must
    rule: A response holds exactly one of `result` and `error`.
  5:
    level: must
    rule: A notification gets no response, not even an error.
    fix: Check for an `id` before replying. If a message has none, log any error and send nothing.
  6:
    level: must
    rule: The client gives each request an id, and gives none to a notification such as session/cancel.
  7:
    level: should
    rule: The client's request ids are neither null nor fractions.
  8:
    level: must
    rule: The params and results that the client sends are valid under the method's schema.
    fix: Compare the marked message with the method's schema. Leave out an optional field that has no value, and build the message from an SDK's types if you can.
  9:
    level: compat
    rule: A new request never takes the id of one of the client's requests that is still unanswered.
  10:
    level: compat
    rule: The agent's request ids are separate from the client's, so a request with the same id as the open prompt is served normally.
    fix: Tell messages apart by `method` first. Look in the table of your own pending requests only when a message has none.
  11:
    level: compat
    rule: Several requests can be open at once, and responses are matched by id in whatever order they come.
  12:
    level: compat
    rule: A response to an id that the client never sent is ignored.
