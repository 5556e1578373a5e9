about: A form whose fields all have defaults still waits for the user, who sees them and can change them.
rules: [ELICIT-6, ELICIT-8]
evidence: spec
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Set up the server.
      requestedSchema:
        type: object
        properties: { host: { type: string, default: web }, port: { type: integer, default: 80 } }
    answer: [web, 8080]
    expect: { result: { action: accept, content: { port: 8080 } } }
shown:
  rule: ELICIT-8
  questions: [{ default: web }, { default: 80 }]
