about: When Cursor exits on a bad config file without answering `initialize`, the start fails and its stderr is shown.
rules: [CURSOR-36]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - initialize:
    steps:
      - stderr: Invalid project config in .cursor/cli.json
      - exit: 1
shown:
  errors: [{ act: start }]
  exited: { code: 1, stderr: { $contains: .cursor/cli.json } }
