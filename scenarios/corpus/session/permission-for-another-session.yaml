about: A permission request for a session that the client never opened is still answered.
rules: [CHAT-11, RPC-2]
evidence: spec
steps:
  - { permission: Deploy, session: elsewhere, choose: reject }
  - say: Done.
shown:
  reply: Done.
