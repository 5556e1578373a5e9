about: Text, calls and plans for a session that the client never opened stay out of this one.
rules: [SESS-17, CHAT-11]
evidence: spec
steps:
  - say: One,
  - { say: Not for you., session: elsewhere }
  - { update: { sessionUpdate: tool_call, toolCallId: t1, title: Deploy }, session: elsewhere }
  - { plan: [{ content: Deploy, status: pending }], session: elsewhere }
  - say: " two."
shown:
  - messages: ["One, two."]
  - { rule: CHAT-11, tools: { $not: { $contains: { session: s1 } } } }
