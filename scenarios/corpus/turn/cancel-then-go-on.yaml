about: A cancelled first turn is no error, keeps its text, and leaves the session usable.
rules: [CANCEL-5, CANCEL-1, RPC-6, BUG-20]
evidence: { report: "https://github.com/xenodium/acp.el/issues/1" }
providers: all
steps:
  - prompt: Write a long story.
  - say: Once upon
  - cancel
  - prompt: A short one, then.
  - say: The end.
shown:
  turns:
    - { status: cancelled, reply: Once upon }
    - { reply: The end., error: null }
