about: Each prompt has a row with its last message as the reply, and its own model, status and changes.
rules: [JOURNAL-3]
evidence: reference
session:
  configOptions:
    - { id: model, name: Model, category: model, type: select, currentValue: small, options: [{ value: small, name: Small }] }
steps:
  - prompt: Write the notes.
  - say: I will write them.
  - write: { path: notes.md, text: "Notes\n" }
  - say: Written.
  - prompt: Now a book.
  - end: max_tokens
shown:
  turns:
    - { prompt: Write the notes., reply: Written., model: small, status: completed, changes: { $length: 1 } }
    - { prompt: Now a book., reply: "", model: small, status: incomplete, changes: [] }
