about: A replayed call that is born `completed` takes the real status and result that follow.
rules: [AGY-36]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
providers: ["antigravity:server"]
steps:
  - load: earlier
    steps:
      - { update: user_message_chunk, params: { content: { type: text, text: Map the code. } } }
      - update: tool_call
        params: { toolCallId: c1, title: Running start_subagent, kind: other, status: completed, rawInput: { Role: Mapper } }
      - { update: tool_call_update, params: { toolCallId: c1, status: failed, rawOutput: The subagent ran out of steps. } }
shown:
  - tools: [{ status: failed }]
  - rule: CARD-7
    tools: [{ name: Task, input: Mapper, outcome: failed, output: The subagent ran out of steps. }]
