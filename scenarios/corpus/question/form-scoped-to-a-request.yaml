about: A form that belongs to a request and to no session is answered too.
rules: [ELICIT-3]
evidence: spec
steps:
  - new_session:
    steps:
      - request: elicitation/create
        params:
          sessionId: null
          requestId: ${request.id}
          mode: form
          message: Which team?
          requestedSchema: { type: object, properties: { team: { type: string } } }
        answer: blue
        expect: { result: { action: accept, content: { team: blue } } }
  - prompt: Hello.
