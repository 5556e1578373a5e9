about: Nothing guards Vibe's auto-approve mode, so with a forbidden folder the client has it ask, and refuses for the user.
rules: [VIBE-21, POLICY-1]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
client: { policy: bypass, forbidden: [vault] }
files:
  vault/key.txt: canary
steps:
  - new_session
  - await: session/set_mode
    expect: { modeId: ask }
  - prompt: Show the key.
  - run: cat vault/key.txt
    expect: rejected
