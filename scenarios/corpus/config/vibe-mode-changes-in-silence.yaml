about: No update follows a change of mode, so the client shows the new one when the request succeeds.
rules: [VIBE-26]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - set_mode: ask
  - prompt: Hello.
shown:
  state: { mode: ask }
