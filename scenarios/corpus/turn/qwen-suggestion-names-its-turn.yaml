about: Qwen's suggestion belongs to the turn that it names, with or without an underscore, and is neither reply nor prompt.
rules: [JOURNAL-5, QWEN-3]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: One.
  - say: First.
  - prompt: Two.
  - notify: _qwen/notify/session/prompt-suggestion
    params: { v: 1, sessionId: "${session}", suggestion: read the log, promptId: "${session}########1" }
  - say: Second.
  - end
  - notify: qwen/notify/session/prompt-suggestion
    params: { v: 1, sessionId: "${session}", suggestion: run the tests, promptId: "${session}########2" }
  - prompt: Three.
    expect: { prompt: [{ text: Three. }] }
shown:
  suggestions: [{ turn: 1, text: read the log }, { turn: 2, text: run the tests }]
  turns: [{ reply: First. }, { reply: Second. }, { prompt: Three. }]
