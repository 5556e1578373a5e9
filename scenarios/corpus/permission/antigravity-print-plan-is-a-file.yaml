about: A plan file is offered for approval when the turn ends, and an approved plan goes ahead outside plan mode.
rules: [AGY-11]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
client: { policy: plan }
steps:
  - initialize
  - prompt: Plan a cache.
  - write: { path: ../home/antigravity-cli/brain/s1/plan_cache.md, text: 1. Add a map }
  - end
  - choose: allow
  - restart
  - initialize
  - await: session/prompt
  - check: ${launch.args | join(' ')}
    expect: { $contains: --mode accept-edits }
  - say: Added.
shown:
  permissions: [{ plan: 1. Add a map }]
  reply: Added.
