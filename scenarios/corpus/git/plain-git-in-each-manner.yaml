about: Plain git passes unasked and a push is asked, wherever each agent puts the command.
rules: [GIT-1, GIT-2]
evidence: reference
providers: [gemini, qwen, vibe, cursor, antigravity, "antigravity:server"]
client: { policy: accept-edits }
files: { .git: { folder: true } }
steps:
  - { run: git add -u, choose: allow, expect: allow_once }
  - { run: git push, choose: allow, expect: allowed }
shown:
  permissions: [{ tool: { input: git push } }]
