about: Updates right after the answer to `session/new`, and between turns, are applied.
rules: [SESS-16]
evidence: spec
steps:
  - new_session
  - update: { sessionUpdate: available_commands_update, availableCommands: [{ name: review, description: Review }] }
  - prompt: First.
  - end
  - update: { sessionUpdate: session_info_update, title: A review }
  - prompt: Second.
  - say: Done.
shown:
  state: { title: A review, commands: { $contains: { name: review } } }
  reply: Done.
