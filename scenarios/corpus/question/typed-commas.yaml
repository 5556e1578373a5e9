about: Commas in a typed line separate choices only where several are allowed and each piece is one.
rules: [QUESTION-6]
evidence: reference
providers: [cursor]
steps:
  - request: cursor/ask_question
    params:
      questions:
        - { id: pieces, prompt: A?, allowMultiple: true, options: &colours [{ id: r, label: Red }, { id: b, label: Blue }, { id: rb, label: "Red, Blue" }] }
        - { id: label, prompt: B?, allowMultiple: true, options: *colours }
    answer: ["Blue ,Red,Blue", "Red, Blue"]
    expect: { result: { outcome: { answers: [{ selectedOptionIds: [b, r] }, { selectedOptionIds: [rb] }] } } }
  - request: cursor/ask_question
    params:
      questions:
        - { id: single, prompt: A?, options: *colours }
        - { id: prose, prompt: B?, allowMultiple: true, options: *colours }
    answer: ["Blue,Red", "Blue,if you can"]
    expect: { result: { outcome: { reason: "A? Blue,Red\nB? Blue,if you can" } } }
