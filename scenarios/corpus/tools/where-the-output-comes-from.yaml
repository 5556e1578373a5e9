about: A call's output is taken from its raw output before its text blocks, and a command adds both streams.
rules: [CARD-6]
evidence: reference
steps:
  - let:
      blocks: [{ type: content, content: { type: text, text: one } }, { type: content, content: { type: text, text: two } }]
  - { update: tool_call, params: { toolCallId: c1, title: a, rawOutput: { output: O, error: E, content: C }, content: "${blocks}" } }
  - { update: tool_call, params: { toolCallId: c2, title: b, rawOutput: { output: O, error: E } } }
  - { update: tool_call, params: { toolCallId: c3, title: c, rawOutput: { output: O } } }
  - { update: tool_call, params: { toolCallId: c4, title: d, rawOutput: plain, content: "${blocks}" } }
  - { update: tool_call, params: { toolCallId: c5, title: e, rawOutput: { count: 2 }, content: "${blocks}" } }
  - { update: tool_call, params: { toolCallId: c6, title: f, kind: execute, rawOutput: { stdout: out, stderr: err } } }
shown:
  tools: [{ output: C }, { output: E }, { output: O }, { output: plain }, { output: "one\ntwo" }, { output: "out\nerr" }]
