about: A block in a turn that is cancelled or fails is not asked, then or later.
rules: [QUESTION-2]
evidence: reference
client: { question_tag: ask }
steps:
  - prompt: One.
  - say: '<ask>[{"question":"Port?"}]</ask>'
  - cancel
  - prompt: Two.
  - say: '<ask>[{"question":"Host?"}]</ask>'
  - end:
    error: { code: -32603, message: The model is down. }
  - prompt: Three.
shown:
  questions: []
  text: ""
  turns: [{ status: cancelled }, { status: failed }, { status: completed }]
