about: When the agent lists models but names no current one, the model stays blank.
rules: [POLICY-8]
evidence: reference
session: { models: { availableModels: [{ modelId: only, name: Only }] } }
steps:
  - say: I am the model `only`.
shown: { model: null, status: completed }
