about: Qwen's to-do list comes with no tool call, and an empty one clears it.
rules: [QWEN-24]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: plan
    params:
      entries: [{ content: Write it, priority: medium, status: in_progress, _meta: { qwenTodo: { id: "0" } } }]
  - update: plan
    params: { entries: [], _meta: { qwenTranscript: { planToolCallId: call_2 } } }
shown:
  plan: { $any_of: [null, [], { entries: [] }] }
