about: A slash word completes to the local commands that can be used, then to the agent's, each once.
rules: [COMMANDS-4]
evidence: reference
steps:
  - prompt: Hello.
  - update: available_commands_update
    params:
      availableCommands: [{ name: memory, description: A }, { name: model, description: B }, { name: review, description: C }]
  - end
  - act: { act: complete, text: now /m }
shown:
  completions: [/model, /memory]
