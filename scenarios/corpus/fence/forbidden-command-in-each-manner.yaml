about: A command that names a forbidden folder is refused unasked, even in bypass mode, wherever the agent puts the command.
rules: [FENCE-9, FENCE-10, POLICY-2]
evidence: reference
providers: [generic, gemini, qwen, vibe, cursor, antigravity, "antigravity:server"]
client: { forbidden: [vault], policy: bypass }
steps:
  - run: { command: cat src/../vault/k, output: canary }
    choose: allow
    expect: reject_once
shown: { permissions: [], tools: [{ outcome: refused }] }
