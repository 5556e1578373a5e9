about: Each value in a form's answer has the type of its field, zero and false included.
rules: [QUESTION-8, ELICIT-3]
evidence: spec
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Set up the server.
      requestedSchema:
        type: object
        properties: { a_name: { type: string }, b_retries: { type: integer }, c_ratio: { type: number }, d_debug: { type: boolean } }
    answer: ["007", 0, 2.5, false]
    expect: { result: { action: accept, content: { $exact: { a_name: "007", b_retries: 0, c_ratio: 2.5, d_debug: false } } } }
