about: A call of any other kind is named by its title, or else Tool, and shows its whole input.
rules: [CARD-1]
evidence: reference
steps:
  - { update: tool_call, params: { toolCallId: c1, title: Move a.txt, kind: move, rawInput: { to: b.txt } } }
  - { update: tool_call, params: { toolCallId: c2, title: Ponder, kind: think } }
  - { update: tool_call, params: { toolCallId: c3, title: Teleport, kind: teleport } }
  - { update: tool_call, params: { toolCallId: c4, title: "", rawInput: plain words } }
shown:
  tools:
    - { name: Move a.txt, input: { $regex: '"to": ?"b.txt"' } }
    - { name: Ponder, input: null }
    - { name: Teleport }
    - { name: Tool, input: plain words }
