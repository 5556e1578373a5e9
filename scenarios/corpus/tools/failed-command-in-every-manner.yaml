about: A command that exits with an error shows its output, and has failed wherever the agent reports the code.
rules: [CARD-6, CARD-1]
evidence: reference
providers: [generic, cursor, gemini, vibe, qwen, antigravity, "antigravity:server", "antigravity:print"]
steps:
  - run: { command: make check, output: 2 tests broke, exit: 2 }
shown:
  - tools: [{ name: Bash, input: make check, output: { $contains: 2 tests broke } }]
  - { for: [generic, cursor, qwen, antigravity], tools: [{ outcome: failed, exit_code: 2 }] }
  - { for: [gemini, vibe], tools: [{ exit_code: null }] }
