about: Cancelling or declining a block half-way ends its turn, and the answers so far are never sent.
rules: [QUESTION-7, QUESTION-3]
evidence: reference
providers: [generic, gemini]
client: { question_tag: ask }
steps:
  - prompt: One.
  - say: '<ask>[{"question":"Port?"},{"question":"Host?"}]</ask>'
  - end
  - type: "80"
  - type: /cancel
  - prompt: Two.
    expect: { prompt: [{ text: Two. }] }
  - say: '<ask>[{"question":"Port?"},{"question":"Host?"}]</ask>'
  - end
  - answer: ["80"]
    choose: reject
  - prompt: Three.
    expect: { prompt: [{ text: Three. }] }
shown:
  turns: [{ status: cancelled }, { status: completed }, { prompt: Three. }]
