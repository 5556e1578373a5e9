about: A form for an unknown session, or in a turn that is already cancelled, is cancelled without being shown.
rules: [QUESTION-7]
evidence: reference
steps:
  - request: elicitation/create
    params: { sessionId: elsewhere, mode: form, message: Which host?, requestedSchema: &one { properties: { value: { type: string } } } }
    expect: { result: { action: cancel } }
  - cancel
  - request: elicitation/create
    params: { mode: form, message: Which user?, requestedSchema: *one }
    expect: { result: { action: cancel } }
shown:
  questions: []
