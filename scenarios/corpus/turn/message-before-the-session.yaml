about: A message sent while the agent is still starting waits for the handshake and a session.
rules: [CHAT-6, INIT-1, PROMPT-1]
evidence: reference
steps:
  - initialize:
    steps:
      - act: { act: prompt, text: Early. }
      - pause: 20
  - await: session/new
  - { await: session/prompt, expect: { prompt: [{ text: Early. }] } }
  - say: Hi.
shown:
  turns: [{ prompt: Early., reply: Hi. }]
