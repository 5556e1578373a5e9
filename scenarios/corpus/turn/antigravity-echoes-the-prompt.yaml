about: The echo of a prompt makes no second message and no second turn.
rules: [AGY-15]
evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
providers: [antigravity]
steps:
  - prompt: Hello.
  - say: Hi.
  - prompt: Goodbye.
  - say: Bye.
shown:
  turns: [{ prompt: Hello., reply: Hi. }, { prompt: Goodbye., reply: Bye. }]
  user_text: { $any_of: ["", Hello.Goodbye.] }
