about: A block is asked and not shown, and its answers go out as a prompt within the same turn.
rules: [QUESTION-3, QUESTION-1, QUESTION-2]
evidence: reference
providers: [generic, gemini]
client: { question_tag: ask }
steps:
  - prompt: Set up a server.
  - say: >-
      Two things.<ask>{"questions":[{"question":"Port?","options":["80","81"],"multiSelect":false},
      {"question":"Checks?","options":["Tests","Lint"],"multiSelect":true}]}</ask>
  - end
  - answer: ["81", [Tests, Lint]]
  - await: session/prompt
    expect: { prompt: [{ text: "Port? 81\nChecks? Tests, Lint" }] }
  - say: Done.
shown:
  questions:
    - { text: Port?, options: ["80", "81"], multiple: false, free_text: true }
    - { text: Checks?, options: [Tests, Lint], multiple: true }
  turns: [{ prompt: Set up a server., messages: [Two things., Done.], status: completed }]
