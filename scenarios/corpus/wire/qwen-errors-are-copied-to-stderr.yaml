about: An error dump on stderr fails nothing, and a request with id 0 is answered.
rules: [QWEN-30]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - stderr: "Error handling request {\n  jsonrpc: '2.0',\n  id: 2\n} { code: -32603, message: 'Internal error' }\n[perf] slow\n"
  - permission: Run the tests
    id: 0
    expect: allowed
  - say: Done.
shown:
  text: Done.
  error: null
