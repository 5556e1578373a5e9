about: A field of a type that the client does not know is not asked as if it were text.
rules: [ELICIT-14]
evidence: spec
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Sign here.
      requestedSchema: { type: object, required: [mark], properties: { mark: { type: _signature } } }
    choose: reject
    expect: { $not: { result: { action: accept } } }
shown:
  questions: { $not: { $contains: { free_text: true } } }
