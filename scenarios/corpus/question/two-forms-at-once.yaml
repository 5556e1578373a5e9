about: Of two forms that wait together, each gets its own answer.
rules: [QUESTION-10]
evidence: spec
steps:
  - request: elicitation/create
    params: { mode: form, message: Which host?, requestedSchema: &one { type: object, properties: { value: { type: string } } } }
    as: host
    background: true
    answer: web
  - request: elicitation/create
    params: { mode: form, message: Which user?, requestedSchema: *one }
    answer: ada
    expect: { result: { content: { value: ada } } }
  - wait: host
    expect: { result: { content: { value: web } } }
