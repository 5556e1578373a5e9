title: Cancellation
evidence: spec
rules:
  1:
    level: reference
    rule: The user can stop a turn at any point, and the client then sends session/cancel.
  2:
    level: must
    rule: After sending session/cancel, the client answers every open permission request with the outcome `cancelled`.
    fix: 'Keep a list of each session''s open permission requests. On cancel, answer each with `{"outcome": {"outcome": "cancelled"}}` and close its dialog.'
  3:
    level: should
    rule: As soon as it cancels a turn, the client shows that turn's unfinished tool calls as cancelled.
    fix: When you send session/cancel, mark the turn's pending and running tool calls as cancelled, without waiting for the agent.
  4:
    level: should
    rule: Tool call updates that arrive after session/cancel are still applied.
  5:
    level: compat
    rule: Stop reason `cancelled` is a normal end to a turn, and is not reported as an error.
  6:
    level: reference
    rule: The client either honours $/cancel_request or ignores it, and carries on in both cases.
  7:
    level: must
    rule: 'A request that the agent withdraws with $/cancel_request still gets a response: a valid result or error -32800.'
  8:
    level: should
    rule: When the client gives up on a request of its own accord, it answers with error -32800.
