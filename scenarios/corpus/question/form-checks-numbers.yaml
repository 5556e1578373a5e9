about: A number is asked again until it is one, whole where it has to be, and within bounds that count as inside.
rules: [QUESTION-9, ELICIT-7]
evidence: reference
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Numbers.
      requestedSchema:
        properties:
          least: &digit { type: integer, minimum: 1, maximum: 9 }
          most: *digit
          between: *digit
          ratio: { type: number, minimum: 0.5 }
          exact: { type: integer }
          rounded: { type: integer }
    answer: [one, 0, " 1 ", 10, 9, 2.5, "4.0", 0.25, "0.75", "9007199254740993", "1e16", "-1e16", "9e15"]
    expect:
      result: { content: { least: 1, most: 9, between: 4, ratio: 0.75, exact: 9007199254740993, rounded: 9000000000000000 } }
  - check: ${answer.result.content.between is integer}
    expect: true
shown:
  errors: { $length: 7 }
