about: A subagent's text and calls are filed under its call, and an update with only `_meta` changes nothing.
rules: [QWEN-23]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: tool_call
    params:
      toolCallId: call_1
      title: "Agent: Read notes"
      kind: other
      status: in_progress
      rawInput: { description: Read notes, prompt: Read notes.txt. }
      _meta: { toolName: agent }
  - update: tool_call_update
    params: { toolCallId: call_1, _meta: { toolName: agent, subagentSessionReady: true } }
  - update: tool_call_update
    params: { toolCallId: call_1, status: in_progress, _meta: { subagentType: general-purpose, subagentProgress: true } }
  - update: tool_call
    params: { toolCallId: call_2, title: ReadFile, kind: read, status: completed, _meta: { parentToolCallId: call_1 } }
  - update: agent_message_chunk
    params: { content: { type: text, text: Three lines. }, _meta: { parentToolCallId: call_1, subagentType: general-purpose } }
  - update: tool_call_update
    params: { toolCallId: call_1, status: completed }
  - update: agent_message_chunk
    params: { content: { type: text, text: It found three lines. } }
shown:
  text: It found three lines.
  subagent_text: Three lines.
  tools: [{ name: Task, input: Read notes, outcome: succeeded }, { id: call_2, parent: call_1 }]
