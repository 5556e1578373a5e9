about: Messages sent during a turn go out afterwards, one at a time and in order.
rules: [CHAT-6, PROMPT-3]
evidence: reference
steps:
  - prompt: First.
  - { permission: Run the tests, as: tests, choose: nothing }
  - act: { act: prompt, text: Second. }
  - act: { act: prompt, text: Third. }
  - { choose: allow, to: tests }
  - wait: tests
  - { await: session/prompt, expect: { prompt: [{ text: Second. }] } }
  - { await: session/prompt, expect: { prompt: [{ text: Third. }] } }
shown:
  turns: [{ prompt: First. }, { prompt: Second. }, { prompt: Third. }]
