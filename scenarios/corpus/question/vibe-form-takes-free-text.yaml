about: Vibe takes text that is none of a field's choices, but a yes-or-no field still takes only those.
rules: [QUESTION-9]
evidence: reference
providers: [vibe]
steps:
  - request: elicitation/create
    params:
      message: User input required
      mode: form
      requestedSchema:
        properties:
          q0: { type: string, oneOf: [{ const: Red, title: Red }] }
          q1: { type: array, items: { anyOf: [{ const: Small, title: Small }] } }
          q2: { type: boolean }
    answer: [Teal, [Small, Huge], perhaps, "No"]
    expect: { result: { content: { q0: Teal, q1: [Small, Huge], q2: false } } }
shown:
  questions: [{ free_text: true }, { free_text: true }, { free_text: false }]
