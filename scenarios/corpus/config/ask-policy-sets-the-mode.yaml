about: The ask policy moves an agent that starts in a laxer mode to its own asking mode before the first prompt.
rules: [POLICY-1]
evidence: reference
providers: [vibe]
client: { policy: ask }
steps:
  - new_session
  - { await: session/set_mode, expect: { modeId: ask } }
  - prompt: Hello
shown: { state: { mode: ask } }
