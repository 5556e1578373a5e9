about: The model named Auto is chosen by its listed id, empty brackets included.
rules: [CURSOR-30]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
session:
  configOptions: null
  models:
    currentModelId: "demo-1[fast=false]"
    availableModels: [{ modelId: "default[]", name: Auto }, { modelId: "demo-1[fast=false]", name: demo-1 }]
steps:
  - act: { act: set_model, model: "default[]" }
  - await: session/set_model
    expect: { modelId: "default[]" }
shown:
  state: { model: "default[]" }
