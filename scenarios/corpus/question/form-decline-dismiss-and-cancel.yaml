about: Half-way through a form, /decline and /dismiss end only the form and /cancel ends the turn; none sends a value.
rules: [QUESTION-9, QUESTION-7]
evidence: reference
steps:
  - prompt: Set up a server.
  - request: elicitation/create
    params: &form
      mode: form
      message: Set up the server.
      requestedSchema: { properties: { name: { type: string }, host: { type: string } } }
    as: first
    choose: nothing
  - type: web
  - type: /decline
  - wait: first
    expect: { result: { $exact: { action: decline } } }
  - { request: elicitation/create, params: *form, as: second, choose: nothing }
  - type: web
  - type: /dismiss
  - wait: second
    expect: { result: { $exact: { action: cancel } } }
  - { request: elicitation/create, params: *form, as: third, choose: nothing }
  - type: web
  - type: /cancel
  - await: session/cancel
  - wait: third
    expect: { result: { $exact: { action: cancel } } }
  - end: cancelled
shown:
  turns: [{ status: cancelled }]
