about: Trimmed instructions and then relayed text lead a new session's first prompt, and no later one.
rules: [CHAT-7]
evidence: reference
client: { instructions: "\n  Be brief.\n\n" }
steps:
  - act: { act: relay, text: " Use tabs. " }
  - prompt: First.
    expect:
      prompt:
        - { type: text, text: "<instructions>\nBe brief.\n</instructions>" }
        - { type: text, text: "<relay>\nUse tabs.\n</relay>" }
        - { type: text, text: First. }
  - { prompt: Second., expect: { prompt: [{ text: Second. }] } }
  - new_session
  - { prompt: Third., expect: { prompt: [{ text: { $contains: Be brief. } }, { text: Third. }] } }
shown:
  turns: [{ prompt: First. }, { prompt: Second. }, { prompt: Third. }]
