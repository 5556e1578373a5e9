about: The bypass policy selects the mode in which the agent never asks.
rules: [POLICY-1]
evidence: reference
providers: [gemini, vibe]
client: { policy: bypass }
steps:
  - new_session
  - await: session/set_mode
    expect: { modeId: "${'yolo' if provider == 'gemini' else 'auto-approve'}" }
  - prompt: Hello
