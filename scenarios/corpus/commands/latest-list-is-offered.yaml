about: The commands on offer are those of the agent's last list, and one is sent as the prompt's text.
rules: [PROMPT-9]
evidence: spec
steps:
  - prompt: Hello.
  - update: { sessionUpdate: available_commands_update, availableCommands: [{ name: old, description: Gone }] }
  - update: available_commands_update
    params: { availableCommands: [{ name: review, description: Review a file, input: { hint: path } }] }
  - end
  - type: /review a.txt
  - { await: session/prompt, expect: { prompt: [{ type: text, text: /review a.txt }] } }
shown:
  state: { commands: [{ name: review, hint: path }] }
