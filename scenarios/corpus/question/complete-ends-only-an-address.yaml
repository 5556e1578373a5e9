about: A completion ends the wait for its address, but never submits a form.
rules: [QUESTION-9, ELICIT-13]
evidence: reference
steps:
  - prompt: Set up a server.
  - request: elicitation/create
    params: { mode: form, message: Which name?, elicitationId: e1, requestedSchema: { properties: { name: { type: string } } } }
    as: form
    choose: nothing
  - request: elicitation/create
    params: { mode: url, message: Sign in., elicitationId: e2, url: "https://login.example/" }
    as: address
    choose: nothing
  - { notify: elicitation/complete, params: { elicitationId: e1 } }
  - { notify: elicitation/complete, params: { elicitationId: e2 } }
  - wait: address
    expect: { result: { action: accept } }
  - type: web
  - wait: form
    expect: { result: { content: { name: web } } }
