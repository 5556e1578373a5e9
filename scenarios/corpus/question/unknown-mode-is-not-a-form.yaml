about: An elicitation in a mode that nobody advertised gets -32602, even if it has the fields of a form.
rules: [ELICIT-14, ELICIT-2]
evidence: spec
steps:
  - request: elicitation/create
    params: { mode: form, message: Type your name., requestedSchema: &name { type: object, properties: { name: { type: string } } } }
    answer: Ada
  - request: elicitation/create
    force: true
    params: { mode: _voice, message: Say your name., requestedSchema: *name }
    choose: reject
    rule: ELICIT-2
    expect: { error: { code: -32602 } }
shown:
  questions: { $length: 1 }
