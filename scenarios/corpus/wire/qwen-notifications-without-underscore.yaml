about: Qwen's notifications, known or not, get no answer and stay out of the reply.
rules: [QWEN-3]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - say: Hello.
  - notify: qwen/notify/session/title-update
    params: { v: 1, sessionId: "${session}", title: Greeting the user, titleSource: auto }
  - notify: qwen/notify/session/something-new
    params: { v: 1, sessionId: "${session}" }
  - notify: qwen/notify/session/prompt-suggestion
    params: { v: 1, sessionId: "${session}", suggestion: run the tests, promptId: "${session}########1" }
  - permission: Run the tests
    expect: allowed
shown:
  - text: Hello.
  - rule: JOURNAL-5
    state: { title: Greeting the user }
    suggestions: [{ text: run the tests, turn: 1 }]
