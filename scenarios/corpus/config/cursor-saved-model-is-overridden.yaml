about: The user's model is set over the one that Cursor has saved, and a model that proves unusable fails the turn.
rules: [CURSOR-32]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
client: { model: "demo-2[]" }
session:
  configOptions: null
  models:
    currentModelId: "demo-1[]"
    availableModels: [{ modelId: "demo-1[]", name: demo-1 }, { modelId: "demo-2[]", name: demo-2 }]
steps:
  - new_session
  - await: session/set_model
    expect: { modelId: "demo-2[]" }
  - prompt: Hello.
  - say: "\n\nAI Model Not Found"
shown:
  model: "demo-2[]"
  status: failed
