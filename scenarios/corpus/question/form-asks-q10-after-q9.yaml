about: A form's fields are asked in the agent's order, not sorted as text.
rules: [QUESTION-8]
evidence: { recording: Vibe 3.0.2 }
providers: [generic, vibe]
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Twelve things.
      requestedSchema:
        type: object
        properties: { $each: "${range(12) | list}", $key: "q${index}", $item: { type: string, description: "Question ${index}" } }
    answer: [a, b, c, d, e, f, g, h, i, j, k, l]
    expect: { result: { content: { q0: a, q1: b, q2: c, q9: j, q10: k, q11: l } } }
