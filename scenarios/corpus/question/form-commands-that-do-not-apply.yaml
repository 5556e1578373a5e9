about: A required field cannot be skipped, a missing default cannot be taken, and a field that needs a value cannot be empty.
rules: [QUESTION-9]
evidence: reference
steps:
  - prompt: Set up a server.
  - request: elicitation/create
    params:
      mode: form
      message: Set up the server.
      requestedSchema:
        required: [name]
        properties:
          name: { type: string, minLength: 1 }
          scheme: { type: string, enum: [http] }
          port: { type: integer }
    as: form
    choose: nothing
  - type: /skip
  - type: /default
  - type: /empty
  - type: web
  - type: /empty
  - type: http
  - type: /empty
  - type: "80"
  - wait: form
    expect: { result: { content: { name: web, scheme: http, port: 80 } } }
shown:
  errors:
    - message: { $contains: cannot be skipped }
    - message: { $contains: no default }
    - message: { $contains: at least 1 }
    - message: { $contains: needs an answer }
    - message: { $contains: needs an answer }
