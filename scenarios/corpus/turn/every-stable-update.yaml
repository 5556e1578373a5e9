about: Each stable kind of update is taken in, whether or not the client shows it.
rules: [PROMPT-8]
evidence: spec
session:
  modes: { currentModeId: ask, availableModes: [{ id: ask, name: Ask }] }
steps:
  - update: { sessionUpdate: user_message_chunk, content: { type: text, text: Go on. } }
  - think: Hmm.
  - update: { sessionUpdate: tool_call, toolCallId: t1, title: Look around }
  - update: { sessionUpdate: tool_call_update, toolCallId: t1, status: completed }
  - plan: [{ content: Look around, status: completed }]
  - update: { sessionUpdate: available_commands_update, availableCommands: [] }
  - mode: ask
  - update: { sessionUpdate: config_option_update, configOptions: [] }
  - update: { sessionUpdate: session_info_update, title: A look around }
  - update: { sessionUpdate: usage_update, used: 900, size: 8000 }
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
