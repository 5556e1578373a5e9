about: Text is asked again until its length in characters and its pattern fit; a pattern that cannot be read is left to the agent.
rules: [QUESTION-9, ELICIT-7]
evidence: reference
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Names.
      requestedSchema:
        properties:
          shortest: &short { type: string, minLength: 2, maxLength: 3 }
          longest: *short
          slug: { type: string, pattern: "^[a-z]+$" }
          odd: { type: string, pattern: "(?<!x)y" }
    answer: [é, ab, abcd, ééé, My App, app, anything]
    expect: { result: { content: { shortest: ab, longest: ééé, slug: app, odd: anything } } }
