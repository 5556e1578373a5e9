about: A build with no `modes` lists options that it cannot set, and the client goes on with the old value.
rules: [QWEN-33]
evidence: { report: "https://github.com/QwenLM/qwen-code/issues/2015" }
providers: [qwen]
session:
  modes: null
steps:
  - set_config: { id: mode, value: yolo }
    error: { code: -32601, message: Method not found }
  - prompt: Hello.
  - say: Hi.
shown:
  state: { config: { $contains: { id: mode, value: default } } }
  reply: Hi.
