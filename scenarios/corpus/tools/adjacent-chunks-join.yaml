about: Adjacent chunks form one message or thought, which a tool call or the other kind of text ends.
rules: [CARD-8]
evidence: reference
steps:
  - think: "Let me "
  - think: see.
  - say: "I will "
  - say: look.
  - update: tool_call
    params: { toolCallId: c1, title: Look, status: completed }
  - say: Nothing there.
  - think: Odd.
  - say: Sorry.
shown:
  thoughts: [Let me see., Odd.]
  messages: [I will look., Nothing there., Sorry.]
