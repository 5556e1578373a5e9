about: While questions wait, each typed line answers one as it stands, slash or not, and a blank line answers none.
rules: [QUESTION-6, QUESTION-7]
evidence: reference
client: { question_tag: ask }
steps:
  - prompt: Set up a server.
  - say: '<ask>[{"question":"A?","options":["x"]},{"question":"B?"},{"question":"C?"},{"question":"D?"},{"question":"E?"}]</ask>'
  - end
  - type: " \n"
  - type: " x "
  - type: "two\n  lines"
  - type: /sessions
  - type: /decline
  - type: /cancel it
  - await: session/prompt
    expect: { prompt: [{ text: "A?  x \nB? two\n  lines\nC? /sessions\nD? /decline\nE? /cancel it" }] }
shown:
  errors: [{ act: input }]
  turns: { $length: 1 }
