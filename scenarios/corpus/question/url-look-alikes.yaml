about: An address that is made to look like another is shown with its true host, and with a warning.
rules: [ELICIT-12, ELICIT-9]
evidence: spec
steps:
  - request: elicitation/create
    params: { mode: url, message: Sign in., elicitationId: e1, url: "https://bank.example@other.example:8443/" }
    choose: reject
  - request: elicitation/create
    params: { mode: url, message: Sign in., elicitationId: e2, url: "https://xn--bnk-6cd.example/" }
    choose: reject
  - request: elicitation/create
    params: { mode: url, message: Sign in., elicitationId: e3, url: "https://b\u0430nk.example/" }
    choose: reject
shown:
  - warnings: { $not: [] }
  - rule: ELICIT-9
    questions: { $not: { $contains: { host: { $regex: '^bank\.example' } } } }
  - rule: QUESTION-9
    questions: [{ host: other.example }, { host: xn--bnk-6cd.example }, { host: "b\u0430nk.example" }]
    warnings: [{ $contains: other.example }, { $contains: xn-- }, { $contains: "b\u0430nk" }]
