about: A form whose schema cannot be asked gets an error and never reaches the user.
rules: [QUESTION-9]
evidence: reference
steps:
  - request: elicitation/create
    params: { mode: form, message: No schema. }
    expect: &invalid { error: { code: -32602 } }
  - request: elicitation/create
    params: { mode: form, message: Not an object., requestedSchema: { type: array } }
    expect: *invalid
  - request: elicitation/create
    params: { mode: form, message: A list of fields., requestedSchema: { type: object, properties: [name] } }
    expect: *invalid
  - request: elicitation/create
    params: { mode: form, message: A list of what?, requestedSchema: { properties: { tags: { type: array } } } }
    expect: *invalid
  - request: elicitation/create
    params: { mode: url, message: No address., elicitationId: e1 }
    expect: *invalid
  - request: elicitation/create
    params: { mode: url, message: No host., elicitationId: e2, url: "about:blank" }
    expect: *invalid
shown:
  questions: []
