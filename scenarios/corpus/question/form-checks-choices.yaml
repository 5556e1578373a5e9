about: Choices are asked again until each is on the list and their number fits, counting a repeated one once.
rules: [QUESTION-9, ELICIT-7]
evidence: reference
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Choices.
      requestedSchema:
        properties:
          fewest: &some { type: array, minItems: 2, maxItems: 3, items: { type: string, enum: [a, b, c, d] } }
          most: *some
          none: { type: array, items: { type: string, enum: [a] } }
          by_value: { type: string, oneOf: [{ const: eu, title: Europe }, { const: us, title: America }] }
    answer: [[], [a, a], [a, z], [a, b], [a, b, c, d], "b, c, d", [], Asia, us]
    expect: { result: { content: { fewest: [a, b], most: [b, c, d], none: [], by_value: us } } }
