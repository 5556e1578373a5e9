about: Notices of a retry get no answer, and the turn is still open when the reply comes.
rules: [VIBE-33]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - repeat: 3
    steps:
      - notify: _session/retrying
        params: { sessionId: "${session}", category: rate_limited, detail: HTTP 429 }
      - pause: 10
  - say: Hello.
shown:
  reply: Hello.
  stop: end_turn
