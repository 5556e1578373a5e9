about: A form with nothing to fill in waits for a yes or a no.
rules: [QUESTION-9]
evidence: reference
steps:
  - request: elicitation/create
    params: { mode: form, message: Go ahead?, requestedSchema: { type: object } }
    answer: [perhaps, " Yes "]
    expect: { result: { $exact: { action: accept, content: {} } } }
  - request: elicitation/create
    params: { mode: form, message: Go further?, requestedSchema: { type: object, properties: {} } }
    answer: "no"
    expect: { result: { action: decline } }
shown:
  errors: [{ act: answer }]
