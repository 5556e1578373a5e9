about: Vibe would serve session/resume but does not advertise it, so the client does not send it.
rules: [VIBE-32]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - new_session
  - act: { act: resume, session: earlier }
  - prompt: Hello.
  - say: Hi.
shown:
  opened: { $not: { $contains: { how: resumed } } }
