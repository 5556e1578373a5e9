about: The plan policy selects the agent's plan mode, or for Vibe, which has none, its asking mode.
rules: [POLICY-1]
evidence: reference
providers: [gemini, vibe, cursor]
client: { policy: plan }
steps:
  - new_session
  - await: session/set_mode
    expect: { modeId: "${'ask' if provider == 'vibe' else 'plan'}" }
  - prompt: Hello
