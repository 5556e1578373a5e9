about: A count of zero is shown as zero, and one that is not reported stays blank.
rules: [USAGE-2, USAGE-3]
evidence: reference
steps:
  - say: Done.
  - usage: { input: 0, output: 7 }
shown:
  usage: { input_tokens: 0, output_tokens: 7, total_tokens: null }
