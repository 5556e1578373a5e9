about: A line typed in one session does not answer a question that waits in another.
rules: [QUESTION-6, QUESTION-10]
evidence: reference
steps:
  - new_session
  - new_session
  - { prompt: Set up a server., session: s1 }
  - request: elicitation/create
    session: s1
    params: { mode: form, message: Which host?, requestedSchema: { properties: { host: { type: string } } } }
    as: form
    choose: nothing
  - act: { act: input, session: s2, text: Hello. }
  - await: session/prompt
    expect: { sessionId: s2, prompt: [{ text: Hello. }] }
  - end
  - act: { act: input, session: s1, text: web }
  - { wait: form, expect: { result: { content: { host: web } } } }
