about: A permission request with no tool call and no options is answered, and the conversation goes on.
rules: [ERR-3, ERR-1]
evidence: spec
steps:
  - request: session/request_permission
    params: { options: null }
    expect: { $any_of: [{ error: { code: -32602 } }, { choice: cancelled }] }
  - permission: Run the tests
    expect: result
