about: A block may be a bare list in a code fence, with options as objects; blank questions are dropped.
rules: [QUESTION-1]
evidence: reference
client: { question_tag: ask }
steps:
  - prompt: Set up a server.
  - say: |-
      <ask>
      ```json
      [{"question":" ","options":["x"]}, {"options":["y"]},
       {"question":"Store?","header":"Data","options":[{"label":"SQLite","description":"One file"},"Files",7]}]
      ```
      </ask>
  - end
  - answer: Files
  - await: session/prompt
    expect: { prompt: [{ text: Store? Files }] }
shown:
  text: ""
  questions: [{ text: Store?, header: Data, options: [SQLite, Files], descriptions: [One file, null] }]
