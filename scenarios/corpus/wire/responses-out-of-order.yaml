about: Two open requests that are answered in reverse order each get their own answer.
rules: [RPC-11, RPC-9, SESS-17]
evidence: spec
steps:
  - new_session
  - new_session
  - { prompt: Slow., session: s1, as: slow }
  - { prompt: Quick., session: s2, as: quick }
  - { say: One, session: s1 }
  - { say: Two., session: s2 }
  - { end: end_turn, to: quick }
  - { say: " more", session: s1 }
  - { end: max_tokens, to: slow }
shown:
  turns:
    - { session: s1, reply: One more, stop: max_tokens }
    - { session: s2, reply: Two., stop: end_turn }
