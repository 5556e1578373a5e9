about: A value that the schema forbids is never sent as accepted.
rules: [ELICIT-7]
evidence: spec
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Which scheme?
      requestedSchema: { type: object, required: [scheme], properties: { scheme: { type: string, enum: [http, https] } } }
    answer: [gopher]
    choose: reject
    expect: { result: { content: { $not: { $contains: gopher } } } }
  - request: elicitation/create
    params:
      mode: form
      message: Which port?
      requestedSchema: { type: object, required: [port], properties: { port: { type: integer, maximum: 65535 } } }
    answer: [70000]
    choose: reject
    expect: { result: { content: { $not: { $contains: "70000" } } } }
