about: With no config option the model is set by `session/set_model`; if that fails, the turn runs on the old model, with a warning.
rules: [POLICY-8]
evidence: reference
providers: [gemini]
client: { model: gemini-2.5-pro }
steps:
  - new_session
  - await: session/set_model
    expect: { modelId: gemini-2.5-pro }
    error: { code: -32603, message: No such model here. }
  - prompt: Hello
shown: { model: auto, status: completed, warnings: [{ $contains: No such model here. }] }
