about: A chunk may end one block, hold text and start the next, with each tag cut in two.
rules: [QUESTION-2, QUESTION-1]
evidence: reference
providers: [generic, gemini]
client: { question_tag: ask }
steps:
  - prompt: Set up a server.
  - say: "First, 1 < 2. <a"
  - say: 'sk>[{"question":"Port?"}]</as'
  - say: 'k>Second. <ask>[{"question":"Host?"}]</ask>Third. <ask>[{"quest'
  - say: 'ion":"User?"}]</ask>'
  - end
  - answer: ["80", here, me]
  - await: session/prompt
    expect: { prompt: [{ text: "Port? 80\nHost? here\nUser? me" }] }
shown:
  text: "First, 1 < 2. Second. Third. "
