about: A yes-or-no field takes the usual words in any case, and nothing else.
rules: [QUESTION-9]
evidence: reference
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Switches.
      requestedSchema:
        properties: { a: &switch { type: boolean }, b: *switch, c: *switch, d: *switch, e: *switch, f: *switch }
    answer: [perhaps, "y", " YES ", "True", "n", "no", "FALSE"]
    expect: { result: { content: { a: true, b: true, c: true, d: false, e: false, f: false } } }
