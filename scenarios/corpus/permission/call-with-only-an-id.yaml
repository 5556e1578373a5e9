about: A permission whose call has only an id is answered, whether or not the call was announced.
rules: [PERM-6]
evidence: spec
steps:
  - update: tool_call
    params: { toolCallId: known, title: Run the tests, kind: execute }
  - { permission: { toolCallId: known }, expect: allowed }
  - { permission: { toolCallId: unheard-of }, expect: allowed }
