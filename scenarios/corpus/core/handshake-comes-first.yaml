about: The client waits for a slow answer to `initialize`, and then speaks version 1, as the agent chose.
rules: [INIT-1, INIT-3, PROMPT-1, RPC-6, RPC-7, RPC-9]
evidence: spec
steps:
  - initialize:
    steps: [{ pause: 25 }]
  - new_session:
    steps: [{ pause: 25 }]
  - prompt: Hello.
  - say: Hi.
