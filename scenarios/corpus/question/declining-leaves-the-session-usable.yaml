about: A question that the user declines is answered all the same, and the next one is asked afresh.
rules: [QUESTION-10]
evidence: reference
providers: [generic, cursor, qwen, vibe, antigravity, "antigravity:server"]
steps:
  - prompt: Set up a server.
  - ask:
      - { question: Which port?, options: ["80", "8080"] }
    choose: reject
  - prompt: Ask me again.
  - if: "'antigravity' in provider"
    then:
      # It asks through a permission, which a client may well show as one.
      - ask: &store [{ question: Which store?, options: [SQLite, Files] }]
        answer: Files
        choose: "2"
        expect: { result: { outcome: { optionId: "2" } } }
    else:
      - { ask: *store, answer: Files }
  - say: Using files.
shown:
  reply: Using files.
