about: Text that was typed for a question that the agent has withdrawn does not answer the next one.
rules: [QUESTION-6, QUESTION-10]
evidence: reference
steps:
  - prompt: Set up a server.
  - request: elicitation/create
    id: first
    params: { mode: form, message: Which host?, requestedSchema: &one { properties: { value: { type: string } } } }
    as: host
    choose: nothing
  - { notify: $/cancel_request, params: { requestId: first } }
  - { wait: host, expect: { error: { code: -32800 } } }
  - request: elicitation/create
    params: { mode: form, message: Which user?, requestedSchema: *one }
    as: user
    choose: nothing
  - act: { act: answer, id: 1, answer: web, typed: true }
  - act: { act: answer, id: 2, answer: ada, typed: true }
  - { wait: user, expect: { result: { content: { value: ada } } } }
shown:
  errors: [{ act: answer }]
