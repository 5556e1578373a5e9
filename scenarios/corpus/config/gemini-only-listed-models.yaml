about: Gemini accepts any model id, so the client sends only one that is listed, by session/set_model.
rules: [GEMINI-14, POLICY-8]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
session:
  models:
    currentModelId: auto
    availableModels: [{ modelId: auto, name: Auto }, { modelId: gemini-2.5-pro, name: gemini-2.5-pro }]
steps:
  - new_session
  - act: { act: set_model, model: no-such-model }
  - act: { act: set_model, model: gemini-2.5-pro }
  - await: session/set_model
    expect: { modelId: gemini-2.5-pro }
  - prompt: Hello.
shown:
  state: { model: gemini-2.5-pro, models: [auto, gemini-2.5-pro] }
  errors: [{ act: set_model }]
