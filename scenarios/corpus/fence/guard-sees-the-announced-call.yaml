about: A permission that carries only an id is judged by what was announced for that call.
rules: [FENCE-10, CARD-5]
evidence: reference
client: { forbidden: [vault] }
steps:
  - update: tool_call
    params: { toolCallId: c1, title: Run, kind: execute }
  - update: tool_call_update
    params: { toolCallId: c1, rawInput: { command: cat vault/k } }
  - { permission: { toolCallId: c1 }, choose: allow, expect: reject_once }
