about: While questions wait, the completions are the next one's labels and /cancel.
rules: [COMMANDS-4]
evidence: reference
steps:
  - prompt: Set up a server.
  - ask:
      - { question: Which port?, options: ["80", "8080"] }
      - { question: Which store?, options: [SQLite, Plain files] }
    choose: nothing
  - type: "80"
  - act: { act: complete, text: "" }
  - type: Plain files
shown:
  completions: [SQLite, Plain files, /cancel]
