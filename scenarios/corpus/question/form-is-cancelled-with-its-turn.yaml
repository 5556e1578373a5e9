about: A form that is half filled in when the turn is cancelled is answered, and not as accepted.
rules: [ELICIT-4, ELICIT-3]
evidence: spec
providers: [generic, vibe]
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Set up the server.
      requestedSchema: { type: object, properties: { host: { type: string }, name: { type: string } } }
    as: form
    choose: nothing
  - answer: [web]
  - cancel
  - wait: form
    expect: { $any_of: [{ result: { action: { $any_of: [cancel, decline] } } }, { error: { code: -32800 } }] }
