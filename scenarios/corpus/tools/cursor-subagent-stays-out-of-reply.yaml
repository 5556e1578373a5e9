about: What a subagent says in its own session is nested under its call or ignored, and is never the reply.
rules: [CURSOR-9]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params: { toolCallId: c1, title: "Task: Map the code", kind: other, rawInput: { _toolName: task, description: Map the code } }
  - update: subagent_spawned
    params: { subagentSessionId: k1, name: generalPurpose, task: List the modules, _meta: { cursor: { toolCallId: c1 } } }
  - update: tool_call
    session: k1
    params: { toolCallId: c2, title: Read lib.rs, kind: read, status: completed }
  - say: "There are "
  - update: agent_message_chunk
    session: k1
    params: { content: { type: text, text: Found lexer and parser. } }
  - say: two modules.
  - { update: subagent_state_update, params: { subagentSessionId: k1, state: completed } }
  - { update: tool_call_update, params: { toolCallId: c1, status: completed, rawOutput: { durationMs: 900 } } }
shown:
  - text: There are two modules.
  - rule: CARD-7
    subagent_text: Found lexer and parser.
    tools: [{ name: Task, input: Map the code }, { title: Read lib.rs, parent: c1 }]
