about: An edit in a forbidden folder changes nothing, though the user would allow it, whether the agent writes through the client or by itself.
rules: [FENCE-9, FENCE-3]
evidence: reference
providers: [generic, gemini, qwen, vibe, cursor, antigravity, "antigravity:server"]
client: { forbidden: [vault] }
files: { vault/k: "canary\n" }
steps:
  - write: { path: vault/k, text: "changed\n" }
    choose: allow
shown: { permissions: [], changes: [] }
disk: { vault/k: "canary\n" }
