about: A cancel answers all of its own session's permissions, and none of another's.
rules: [CANCEL-2, BUG-20]
evidence: { report: "https://github.com/ThinkInAIXYZ/deepchat/issues/1881" }
steps:
  - new_session
  - new_session
  - { prompt: Test it., session: s1, as: first }
  - { prompt: Publish it., session: s2, as: second }
  - { permission: Run the tests, session: s1, as: tests, choose: nothing }
  - { permission: Build the package, session: s2, as: build, choose: nothing }
  - { permission: Publish the package, session: s2, as: publish, choose: nothing }
  - { cancel: null, session: s2, expect: { sessionId: s2 } }
  - { wait: build, expect: cancelled }
  - { wait: publish, expect: cancelled }
  - { end: cancelled, to: second }
  - { choose: allow, to: tests }
  - { wait: tests, rule: SESS-17, expect: allowed }
  - { end: end_turn, to: first }
