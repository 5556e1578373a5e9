about: A cancelled turn ends with a bare stop reason, and shows no token counts.
rules: [GEMINI-12]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: Count.
  - say: One
  - cancel
  - respond: session/prompt
    result: { stopReason: cancelled }
shown:
  stop: cancelled
  reply: One
  usage: { total_tokens: null, input_tokens: null, output_tokens: null }
