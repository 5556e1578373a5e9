about: Ids that differ only in line ends, case or spaces name different calls.
rules: [CARD-3]
evidence: reference
steps:
  - { update: tool_call, params: { toolCallId: "a\nb", title: LF } }
  - { update: tool_call, params: { toolCallId: "a\rb", title: CR } }
  - { update: tool_call, params: { toolCallId: a~b, title: Tilde } }
  - { update: tool_call, params: { toolCallId: A~b, title: Capital } }
  - { update: tool_call, params: { toolCallId: "a~b ", title: Space } }
  - { update: tool_call_update, params: { toolCallId: "a\nb", status: completed } }
  - { update: tool_call_update, params: { toolCallId: a~b, status: failed } }
shown:
  tools:
    - { title: LF, status: completed }
    - { title: CR, status: pending }
    - { title: Tilde, status: failed }
    - { title: Capital, status: pending }
    - { title: Space, status: pending }
