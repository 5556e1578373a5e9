about: A permission whose call id is not the announced one is answered each time, and no failure is made up for it.
rules: [BUG-22]
evidence: { report: "https://github.com/github/copilot-cli/issues/989" }
steps:
  - repeat: 2
    steps:
      - update: { sessionUpdate: tool_call, toolCallId: "t${n}", title: Run the tests, kind: execute }
      - { permission: { toolCallId: shell-permission, title: Run the tests }, expect: allowed }
      - update: { sessionUpdate: tool_call_update, toolCallId: "t${n}", status: completed }
shown:
  tools:
    $all_of:
      - $contains: { id: t1, status: completed }
      - $contains: { id: t2, status: completed }
      - $not: { $contains: { outcome: failed } }
