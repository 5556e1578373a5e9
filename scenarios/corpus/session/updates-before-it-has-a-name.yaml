about: Updates that come ahead of the answer to `session/new` are applied, if they are for that session.
rules: [BUG-14, SESS-16, SESS-17]
evidence: { report: "https://github.com/zed-industries/zed/issues/60199" }
steps:
  - new_session:
    steps:
      - update: { sessionUpdate: available_commands_update, availableCommands: [{ name: review, description: Review }] }
      - update: { sessionUpdate: available_commands_update, availableCommands: [{ name: deploy, description: Deploy }] }
        session: elsewhere
  - prompt: Hello.
  - say: Hi.
shown:
  state: { commands: { $all_of: [{ $contains: { name: review } }, { $not: { $contains: { name: deploy } } }] } }
  reply: Hi.
