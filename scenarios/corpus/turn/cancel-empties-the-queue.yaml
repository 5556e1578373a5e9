about: A cancel drops the messages that were waiting behind the turn.
rules: [CHAT-9, CANCEL-1]
evidence: reference
steps:
  - prompt: First.
  - act: { act: prompt, text: Queued. }
  - cancel
  - prompt: Fresh.
    expect: { prompt: [{ text: Fresh. }] }
shown:
  turns: [{ prompt: First., status: cancelled }, { prompt: Fresh., status: completed }]
