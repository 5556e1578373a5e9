about: Each list of the agent's commands replaces the one before, with its descriptions and hints.
rules: [COMMANDS-3]
evidence: reference
steps:
  - update: available_commands_update
    params: { availableCommands: [{ name: old, description: Goes away }] }
  - update: available_commands_update
    params:
      availableCommands:
        - { name: review, description: Review a change, input: { hint: a branch } }
        - { name: init, description: Start afresh, input: null }
shown:
  state: { commands: [{ name: review, description: Review a change, hint: a branch }, { name: init, hint: null }] }
