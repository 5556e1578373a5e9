about: An address waits for /accept, which sends no content; other text does not stand for it.
rules: [QUESTION-9]
evidence: reference
client: { policy: bypass }
steps:
  - prompt: Set up a server.
  - request: elicitation/create
    params: { mode: url, message: Sign in., elicitationId: e1, url: 'https://login.example\@bank.example/' }
    as: consent
    choose: nothing
  - type: What is this?
  - type: /skip
  - type: /accept
  - wait: consent
    expect: { result: { $exact: { action: accept } } }
shown:
  questions: [{ host: login.example }]
  errors: [{ act: input }, { act: input }]
