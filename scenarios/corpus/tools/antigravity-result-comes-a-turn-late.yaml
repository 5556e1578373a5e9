about: What comes ahead of a prompt's echo is the work that the turn before left running, and belongs to that turn.
rules: [AGY-19, CARD-9]
evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
providers: [generic]
agent: { agentInfo: { name: Antigravity ACP Server } } # Its profile would echo at once.
steps:
  - prompt: Start the build.
  - { update: user_message_chunk, params: { content: { type: text, text: Start the build. } } }
  - { update: tool_call, params: { toolCallId: c1, title: make, kind: execute, status: in_progress } }
  - say: Started.
  - prompt: Is it done?
  - { update: tool_call_update, params: { toolCallId: c1, status: completed, rawOutput: { output: built, exit_code: 0 } } }
  - say: The build has ended.
  - { update: user_message_chunk, params: { content: { type: text, text: Is it done? } } }
  - { update: tool_call, params: { toolCallId: c2, title: ls, kind: execute, status: completed } }
  - say: It is.
shown:
  tools: [{ turn: 1, outcome: succeeded, output: built }, { turn: 2 }]
  turns: [{ messages: [Started., The build has ended.] }, { messages: [It is.] }]
