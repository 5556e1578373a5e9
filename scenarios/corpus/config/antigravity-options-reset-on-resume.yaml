about: The model and mode are set again in a resumed session, since a new process has forgotten them.
rules: [AGY-35]
evidence: { report: "https://github.com/k4han/k41-agent" }
providers: ["antigravity:server"]
client: { model: pro, policy: ask }
steps:
  - list:
    result: { sessions: [{ sessionId: earlier, cwd: "${workspace}" }] }
  - resume: earlier
    result:
      configOptions: null
      models: { currentModelId: flash, availableModels: [{ modelId: flash, name: Flash }, { modelId: pro, name: Pro }] }
      modes: { currentModeId: yolo, availableModes: [{ id: default, name: Default }, { id: yolo, name: Yolo }] }
  - await: session/set_model
    expect: { sessionId: earlier, modelId: pro }
  - await: session/set_mode
    expect: { sessionId: earlier, modeId: default }
shown:
  sessions: [{ id: earlier }]
  state: { model: pro, mode: default }
