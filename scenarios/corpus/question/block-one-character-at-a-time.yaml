about: A block is found wherever the chunks are cut, and no piece of it shows as text.
rules: [QUESTION-2]
evidence: reference
providers: [generic, gemini]
client: { question_tag: ask }
steps:
  - prompt: Set up a server.
  - let: { whole: 'Où? <<ask>[{"question":"Café <b>?","options":["Oui"]}]</ask> Merci.' }
  - repeat: 67
    steps:
      - say: ${whole[n - 1]}
  - end
  - answer: Oui
  - await: session/prompt
    expect: { prompt: [{ text: "Café <b>? Oui" }] }
shown:
  text: Où? < Merci.
