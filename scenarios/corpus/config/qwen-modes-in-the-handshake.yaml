about: Qwen 0.6.0 has `modes` in its handshake and refuses session/set_model, and the client goes on with the old model.
rules: [QWEN-32]
evidence: { report: "https://github.com/QwenLM/qwen-code/issues/1410" }
providers: [qwen]
agent:
  agentInfo: { version: 0.6.0 }
  modes: { currentModeId: default, availableModes: [{ id: default, name: Default }] }
session:
  modes: null
  configOptions: null
  models: { currentModelId: plus, availableModels: [{ modelId: plus, name: Plus }, { modelId: flash, name: Flash }] }
steps:
  - new_session
  - act: { act: set_model, model: flash }
  - await: session/set_model
    error: { code: -32601, message: Method not found }
  - prompt: Hello.
  - say: Hi.
shown:
  state: { model: plus }
  reply: Hi.
