about: History and old totals come before the answer to a load, and the totals are not counted again.
rules: [VIBE-31, USAGE-5]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - load: earlier
    steps:
      - update: user_message_chunk
        params: { content: { type: text, text: Show the notes. }, messageId: m1 }
      - update: tool_call
        params: { toolCallId: effect-1, title: "bash: cat notes.txt", kind: execute, status: completed }
      - update: agent_message_chunk
        params: { content: { type: text, text: Here they are. }, messageId: m2 }
      - usage: { input: 300, output: 30, total: 330, context_used: 110, cost: 0.5 }
  - prompt: Thanks.
  - say: Welcome.
  - usage: { input: 400, output: 40, total: 440, context_used: 110, cost: 0.75 }
shown:
  - text: { $contains: Here they are. }
    usage: { input_tokens: { $any_of: [400, 100] }, session_cost: 0.75 }
  - rule: USAGE-5
    derived: { input_tokens: 100, output_tokens: 10, session_cost: 0.25 }
