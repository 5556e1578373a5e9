about: Fields that share a name and differ by number are asked by number; any others are asked as written.
rules: [QUESTION-9, QUESTION-8]
evidence: reference
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Sorted as text.
      requestedSchema: { properties: { q1: &text { type: string }, q10: *text, q2: *text } }
    answer: [a, b, c]
    expect: { result: { content: { q1: a, q2: b, q10: c } } }
  - request: elicitation/create
    params:
      mode: form
      message: Not a series.
      requestedSchema: { properties: { sha256: *text, md5: *text, file: *text } }
    answer: [a, b, c]
    expect: { result: { content: { sha256: a, md5: b, file: c } } }
