about: When the second try fails too, the client stops and shows the cause that is in `error.data`.
rules: [CURSOR-35]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - new_session:
    error: &error { code: -32603, message: Internal error, data: { message: Failed to initialize session services } }
  - await: session/new
    error: *error
shown:
  opened: []
  errors: [{ act: new_session, data: { message: Failed to initialize session services } }]
