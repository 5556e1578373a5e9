about: A count of zero is shown as zero, and one that is not reported stays blank.
rules: [USAGE-2, USAGE-3]
evidence: reference
steps:
  - prompt: First.
  - usage: { input: 0, output: 7, total: 7 }
  # The schema requires a total, so a client may drop these counts. Ours keeps them.
  - prompt: Second.
  - usage: { input: 0, output: 7 }
shown:
  - turns:
      - usage: { input_tokens: 0, output_tokens: 7, thought_tokens: null }
      - usage: { total_tokens: null }
  - rule: USAGE-5
    usage: { input_tokens: 0, output_tokens: 7 }
