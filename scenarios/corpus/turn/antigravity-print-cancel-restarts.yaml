about: A cancel ends the process, and the next prompt goes to a new one on the same conversation.
rules: [AGY-6]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
steps:
  - initialize
  - prompt: Count to a million.
  - say: One, two
  - hang
  - act: { act: cancel }
  - act: { act: prompt, text: Just say hello. }
  - restart
  - initialize:
    steps:
      - raw: { event: step_update, step_update: { conversation_id: s1, step_index: 1, state: DONE, step_type: agent_response, text_delta: ", three" } }
  - await: session/prompt
  - check: ${launch.args | join(' ')}
    expect: { $regex: "--conversation[ =]s1" }
  - say: Hello.
shown:
  turns: [{ status: cancelled }, { messages: [Hello.], status: completed }]
