title: JSON-RPC
evidence: spec
rules:
  1:
    level: must
    rule: Every message from the client carries "jsonrpc":"2.0".
  2:
    level: must
    rule: Each request from the agent gets one response, and only one.
  3:
    level: must
    rule: A response repeats the request's id in value and type, also when it is a string or 0.
  4:
    level: must
    rule: A response holds exactly one of `result` and `error`.
  5:
    level: must
    rule: A notification gets no response, not even an error.
  6:
    level: must
    rule: The client gives each request an id, and gives none to a notification such as session/cancel.
  7:
    level: should
    rule: The client's request ids are neither null nor fractions.
  8:
    level: must
    rule: The params and results that the client sends are valid under the method's schema.
  9:
    level: compat
    rule: A new request never takes the id of one of the client's requests that is still unanswered.
  10:
    level: compat
    rule: The agent's request ids are separate from the client's, so a request with the same id as the open prompt is served normally.
  11:
    level: compat
    rule: Several requests can be open at once, and responses are matched by id in whatever order they come.
  12:
    level: compat
    rule: A response to an id that the client never sent is ignored.
