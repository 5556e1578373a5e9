# The runner also tries each command-line client on this, to learn what it prints and how it answers a permission.
about: Text before and after a tool call is all shown, and the permission between them gets an answer.
rules: [PERM-1, PROMPT-6]
evidence: spec
steps:
  - say: First a "quoted" word.
  - update: tool_call
    params: { toolCallId: t1, title: Run the tests, kind: execute }
  - permission: { toolCallId: t1, title: Run the tests, kind: execute }
    expect: result
  - update: tool_call_update
    params: { toolCallId: t1, status: completed }
  - say: Then 5 € in the last message.
shown:
  rule: PROMPT-6
  text: First a "quoted" word.Then 5 € in the last message.
