about: Vibe's form is asked by its descriptions, though it has no type and names a call that was never announced.
rules: [VIBE-41, QUESTION-8]
evidence: { recording: Vibe 3.0.2 }
providers: [vibe]
steps:
  - request: elicitation/create
    params:
      toolCallId: call_1
      message: User input required
      mode: form
      requestedSchema:
        properties:
          q0: { title: Colour, description: Which colour?, oneOf: [{ const: Red, title: Red }, { const: Blue, title: Blue }], type: string }
          q1: { description: Which sizes?, items: { anyOf: [{ const: Small, title: Small }, { const: Large, title: Large }] }, type: array }
        required: [q0, q1]
    answer: [Blue, [Small, Large]]
    expect: { result: { action: accept, content: { q0: Blue, q1: { $unordered: [Small, Large] } } } }
shown:
  - questions: [{ $contains: Which colour? }, { $contains: Which sizes? }]
  - rule: QUESTION-9
    questions: [{ text: Which colour?, header: Colour, tool: call_1 }, { text: Which sizes?, header: null, multiple: true }]
