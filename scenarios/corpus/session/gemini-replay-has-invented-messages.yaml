about: A replay with messages that nobody typed and a diff with a relative path is taken in.
rules: [GEMINI-20]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - load: earlier
    steps:
      - update: user_message_chunk
        params: { content: { type: text, text: "<session_context>\nToday is Saturday.\n</session_context>" } }
      - update: user_message_chunk
        params: { content: { type: text, text: Capitalise beta. } }
      - update: tool_call
        params:
          toolCallId: replace__replace_1_0
          title: Edit
          kind: edit
          status: completed
          content: [{ type: diff, path: notes.txt, oldText: "beta\n", newText: "BETA\n" }]
      - update: user_message_chunk
        params: { content: { type: text, text: "[Function Response: replace]" } }
      - update: agent_message_chunk
        params: { content: { type: text, text: Changed. } }
  - prompt: Thanks.
  - say: Welcome.
shown:
  - text: { $contains: Changed. }
    tools: [{ diffs: [{ path: { $regex: 'notes\.txt$' }, new: "BETA\n" }] }]
    reply: Welcome.
  - rule: CHAT-3
    turns:
      - { prompt: Capitalise beta., reply: Changed., changes: [{ path: "${workspace}/notes.txt" }] }
      - { prompt: Thanks. }
