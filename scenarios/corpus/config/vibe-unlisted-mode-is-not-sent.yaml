about: Vibe would pretend to enter a plan mode that it lacks, so the client never asks for one.
rules: [VIBE-26, MODE-1]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - new_session
  - act: { act: set_mode, mode: plan }
  - prompt: Hello.
shown:
  state: { mode: { $not: plan } }
