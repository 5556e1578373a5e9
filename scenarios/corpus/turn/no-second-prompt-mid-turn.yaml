about: What the user sends during a turn does not reach the agent before that turn has ended.
rules: [PROMPT-3]
evidence: spec
steps:
  - prompt: First.
  - act: { act: prompt, text: Second. }
  - pause: 30
  - say: Done.
