about: Totals that leave out a subagent are shown as reported, and the share worked out from them is kept apart.
rules: [VIBE-30]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: First.
  - usage: &totals { input: 100, output: 10, total: 110, context_used: 110 }
  - prompt: Delegate.
  - delegate: { task: Read the notes, reply: Three lines. }
  - usage: *totals
shown:
  usage: { input_tokens: 100, output_tokens: 10 }
  derived: { input_tokens: 0, output_tokens: 0 }
