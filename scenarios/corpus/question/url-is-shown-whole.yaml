about: A URL elicitation shows the whole address and its host, and is answered as the user decides.
rules: [ELICIT-9, ELICIT-3]
evidence: spec
steps:
  - request: elicitation/create
    params:
      mode: url
      message: Sign in.
      elicitationId: e1
      url: "https://login.example/start?next=https://bank.example/@me&state=${'x' * 300}#top"
    choose: reject
    rule: ELICIT-3
    expect: { result: { action: { $any_of: [decline, cancel] } } }
shown:
  - questions:
      - { url: "https://login.example/start?next=https://bank.example/@me&state=${'x' * 300}#top", host: login.example }
  - rule: QUESTION-9
    warnings: []
