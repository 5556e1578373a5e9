about: Two sessions may use one call id without mixing their calls.
rules: [CARD-3]
evidence: reference
steps:
  - prompt: First.
  - update: tool_call
    params: { toolCallId: c1, title: Build, kind: execute }
  - new_session
  - prompt: Second.
  - update: tool_call
    params: { toolCallId: c1, title: Ponder }
  - update: tool_call_update
    session: s1
    params: { toolCallId: c1, status: failed }
shown:
  tools:
    - { session: s1, title: Build, kind: execute, status: failed }
    - { session: s2, title: Ponder, kind: other, status: pending }
