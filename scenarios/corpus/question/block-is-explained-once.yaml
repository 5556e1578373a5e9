about: The first prompt tells the model how to ask with a block, and later prompts do not.
rules: [QUESTION-1]
evidence: reference
providers: [generic, gemini]
client: { question_tag: ask }
steps:
  - prompt: Set up a server.
    expect:
      prompt:
        - { text: { $regex: '<ask>\{"questions":\[\{"question":.*"options":.*"multiSelect":.*</ask>' } }
        - { text: Set up a server. }
  - prompt: Go on.
    expect: { prompt: [{ text: Go on. }] }
