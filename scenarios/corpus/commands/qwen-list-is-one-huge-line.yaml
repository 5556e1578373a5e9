about: A list of commands on one line of 560 KB, with null for `input`, is read like any other.
rules: [QWEN-1]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: Hello.
  - update: available_commands_update
    params:
      availableCommands:
        - { name: status, description: Show the version, input: { hint: "" } }
        - { name: review, description: Review the changes, input: null }
      _meta: { availableSkillDetails: [{ name: review, body: "${'Skill text. ' * 47000}" }] }
  - permission: Run the tests
    expect: allowed
shown:
  state: { commands: [{ name: status }, { name: review }] }
