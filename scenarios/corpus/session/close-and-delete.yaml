about: Closing and deleting name the right session, and a closed session gets no more prompts.
rules: [SESS-3, PROMPT-1, SESS-7, SESS-9]
evidence: spec
steps:
  - new_session
  - new_session
  - { close: s1, expect: { sessionId: s1 } }
  - { delete: earlier, expect: { sessionId: earlier } }
  - act: { act: prompt, session: s1, text: Still there? }
