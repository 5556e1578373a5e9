about: Calls that are open when the turn is cancelled are not shown as successful.
rules: [CARD-10]
evidence: reference
steps:
  - prompt: Build it.
  - { update: tool_call, params: { toolCallId: c1, title: Configure, status: completed } }
  - { update: tool_call, params: { toolCallId: c2, title: Build, status: in_progress } }
  - { update: tool_call, params: { toolCallId: c3, title: Test, status: pending } }
  - cancel
  - { update: tool_call, params: { toolCallId: c4, title: Sent before the cancel arrived, status: in_progress } }
shown:
  - tools:
      - { status: completed }
      - &open { status: { $not: completed }, outcome: { $not: succeeded } }
      - *open
      - *open
  - rule: CARD-6
    tools: [{ outcome: succeeded }, { outcome: unfinished }, { outcome: unfinished }, { outcome: unfinished }]
