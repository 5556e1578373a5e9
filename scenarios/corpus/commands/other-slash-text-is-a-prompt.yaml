about: Slash text that is no local command goes to the agent whole, and so does the agent's own /plan.
rules: [COMMANDS-3]
evidence: reference
steps:
  - prompt: Hello.
  - update: available_commands_update
    params: { availableCommands: [{ name: plan, description: Make a plan }] }
  - end
  - type: "/review  Ada's   change"
  - await: session/prompt
    expect: { prompt: [{ text: "/review  Ada's   change" }] }
  - end
  - type: /modes
  - await: session/prompt
    expect: { prompt: [{ text: /modes }] }
  - end
  - type: /plan
  - await: session/prompt
    expect: { prompt: [{ text: /plan }] }
