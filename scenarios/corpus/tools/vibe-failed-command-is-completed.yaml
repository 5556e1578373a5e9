about: A command that failed is `completed` with no exit code, and the client makes up none.
rules: [VIBE-18, CARD-6]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: "bash: make", kind: execute, status: in_progress, rawInput: { command: make } }
  - update: tool_call_update
    params:
      toolCallId: effect-1
      status: completed
      content: [{ type: content, content: { type: text, text: "built\nbroken\n" } }]
      rawOutput: { stdout: "built\n", stderr: "broken\n", output: "", truncated: false }
shown:
  tools: [{ status: completed, exit_code: null, output: { $regex: '(?s)built.*broken' } }]
