about: A session that fails to start Cursor's services is tried once more, without troubling the user.
rules: [CURSOR-35]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - new_session:
    error: { code: -32603, message: Internal error, data: { message: Failed to initialize session services } }
  - await: session/new
  - prompt: Hello.
  - say: Hi.
shown:
  reply: Hi.
  errors: []
