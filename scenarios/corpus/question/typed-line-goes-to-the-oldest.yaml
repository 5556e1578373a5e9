about: A typed line answers the question that has waited longest, in or outside a session, and passes over a permission.
rules: [QUESTION-6, QUESTION-10]
evidence: reference
steps:
  - prompt: Set up a server.
  - { permission: Run the tests, as: tests, choose: nothing }
  - request: elicitation/create
    params: { sessionId: null, requestId: "${request.id}", mode: form, message: Which host?, requestedSchema: &one { properties: { value: { type: string } } } }
    as: host
    choose: nothing
  - request: elicitation/create
    params: { mode: form, message: Which user?, requestedSchema: *one }
    as: user
    choose: nothing
  - request: _understudy/ping # Once this is answered, all three wait.
  - type: web
  - type: ada
  - { wait: host, expect: { result: { content: { value: web } } } }
  - { wait: user, expect: { result: { content: { value: ada } } } }
  - act: { act: answer, id: 1, answer: "yes" }
  - act: { act: decline, id: 1 }
  - { choose: allow, to: tests }
  - { wait: tests, expect: allowed }
shown:
  errors: [{ act: answer }, { act: decline }]
