about: When Cursor exits on an unknown model without answering `session/new`, the request fails and its stderr is shown.
rules: [CURSOR-36]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - new_session:
    steps:
      - stderr: "Cannot use this model: demo-9"
      - exit: 1
shown:
  errors: [{ act: new_session }]
  exited: { code: 1, stderr: { $contains: demo-9 } }
