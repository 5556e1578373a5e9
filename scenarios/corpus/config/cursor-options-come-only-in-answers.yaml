about: A model id with brackets is sent exactly as listed, and the answer alone updates the options.
rules: [CURSOR-26, CURSOR-30]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
session:
  models: null
  configOptions:
    - id: model
      name: Model
      category: model
      type: select
      currentValue: "default[]"
      options: &models
        - { value: "default[]", name: Auto }
        - { value: "demo-1[context=200k,effort=high,fast=false]", name: demo-1 }
steps:
  - set_config: { id: model, value: "demo-1[context=200k,effort=high,fast=false]" }
    rule: CURSOR-30
    expect: { configId: model, value: "demo-1[context=200k,effort=high,fast=false]" }
    result:
      configOptions:
        - { id: model, name: Model, category: model, type: select, currentValue: "${request.params.value}", options: *models }
shown:
  state: { config: [{ id: model, value: "demo-1[context=200k,effort=high,fast=false]" }] }
