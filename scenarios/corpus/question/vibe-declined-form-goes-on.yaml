about: A client that advertises forms shows one and lets the user decline it, and the turn goes on.
rules: [VIBE-42]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - ask:
      - { question: Which colour?, options: [Red, Blue] }
    choose: reject
    expect: { result: { action: { $any_of: [decline, cancel] } } }
  - say: No answer, then.
shown:
  questions: { $length: 1 }
  reply: No answer, then.
