about: The totals that Vibe repeats on load belong to no turn, and the next turn's share starts from them.
rules: [USAGE-5]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - load: earlier
    steps:
      - update: user_message_chunk
        params: { content: { type: text, text: Hello. } }
      - say: Hi.
      - usage: { input: 1000, output: 50, context_used: 1050, cost: 0.1 }
  - prompt: Go on.
  - usage: { input: 1400, output: 70, total: 1470, context_used: 420, cost: 0.3 }
shown:
  turns:
    - { status: loaded, usage: { $exact: {} }, derived: null }
    - derived: { input_tokens: 400, output_tokens: 20, session_cost: 0.2 }
