about: A form whose call id matches nothing is shown, with the questions from its descriptions.
rules: [VIBE-41]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: "Asking: 2 questions", kind: other, status: in_progress, _meta: { tool_name: ui.ask_user_question } }
  - request: elicitation/create
    params:
      toolCallId: call_1
      message: User input required
      mode: form
      requestedSchema:
        properties:
          q0: { title: Colour, description: Which colour?, type: string, oneOf: [{ const: Red, title: Red }, { const: Blue, title: Blue }] }
          q1: { description: Which sizes?, type: array, items: { anyOf: [{ const: Small, title: Small }, { const: Large, title: Large }] } }
        required: [q0, q1]
    answer: [Blue, [Small, Large]]
    expect: { result: { action: accept, content: { q0: Blue, q1: [Small, Large] } } }
shown:
  questions: [{ text: { $contains: Which colour? } }, { text: { $contains: Which sizes? } }]
