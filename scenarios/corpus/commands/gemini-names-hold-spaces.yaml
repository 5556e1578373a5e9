about: Commands that are listed before any prompt keep the spaces in their names, and reach the agent whole.
rules: [GEMINI-23]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - new_session
  - update: available_commands_update
    params:
      availableCommands:
        - { name: memory, description: Manage memory. }
        - { name: memory show, description: Show memory. }
  - prompt: /memory show
    expect: { prompt: { $contains: { text: /memory show } } }
  - say: Memory is empty.
shown:
  state: { commands: [{ name: memory }, { name: memory show }] }
