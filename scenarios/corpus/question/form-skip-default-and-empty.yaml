about: A form's commands leave a field out, take its default, or make it empty.
rules: [QUESTION-9]
evidence: reference
steps:
  - prompt: Set up a server.
  - request: elicitation/create
    params:
      mode: form
      message: Set up the server.
      requestedSchema:
        properties:
          skipped: { type: string, default: x }
          port: { type: integer, default: 80 }
          logs: { type: array, items: { type: string, enum: [a, b, c] }, default: [a, c] }
          prefix: { type: string }
          tags: { type: array, items: { type: string } }
          word: { type: string }
    as: form
    choose: nothing
  - type: /skip
  - type: " /default "
  - type: /default
  - type: /empty
  - type: /empty
  - type: /accept
  - wait: form
    expect: { result: { content: { $exact: { port: 80, logs: [a, c], prefix: "", tags: [], word: /accept } } } }
