about: A turn's usage is that of its own steps, without earlier turns and without thinking counted twice.
rules: [AGY-8]
evidence: { report: "https://github.com/quailyquaily/mistermorph" }
providers: ["antigravity:print"]
steps:
  - prompt: Hello.
  - say: Hi.
  - usage: { input: 500, output: 40, thought: 30, cached_read: 0, total: 540 }
  - prompt: Run the checks.
  - usage: { input: 600, output: 20, thought: 10, cached_read: 400, total: 620 }
  - run: make check
  - say: They pass.
  - usage: { input: 700, output: 5, thought: 0, cached_read: 500, total: 705 }
shown:
  turns:
    - usage: { input_tokens: 500, output_tokens: 40, total_tokens: 540, session_cost: null }
    - usage: { input_tokens: 1300, output_tokens: 25, total_tokens: 1325, session_cost: null }
