about: What only looks like a block is shown as it came, and asks nothing.
rules: [QUESTION-2]
evidence: reference
providers: [generic, gemini]
client: { question_tag: ask }
steps:
  - prompt: Not JSON.
  - say: "A <ask>Port?</ask> B <ask></ask> C </ask>"
  - prompt: No question.
  - say: '<ask>{"questions":[{"question":""}]}</ask>'
  - prompt: Never closed.
  - say: 'A <ask>[{"question":"Port?"}]'
  - prompt: Half a tag.
  - say: A <as
  - prompt: Another tag.
  - say: A <as
  - say: ide>[{"question":"Port?"}]</aside>
shown:
  questions: []
  turns:
    - { reply: "A <ask>Port?</ask> B <ask></ask> C </ask>" }
    - { reply: '<ask>{"questions":[{"question":""}]}</ask>' }
    - { reply: 'A <ask>[{"question":"Port?"}]' }
    - { reply: A <as }
    - { reply: 'A <aside>[{"question":"Port?"}]</aside>' }
