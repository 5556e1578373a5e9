about: A denied call that the user allows once is tried again by a new process, and its rule is gone afterwards.
rules: [POLICY-2, AGY-2]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
client: { agent_home: ../home, timers: { settle: 1 } }
files:
  ../home/antigravity-cli/settings.json: '{"theme":"dark","permissions":{"allow":["command(ls)"]}}'
steps:
  - initialize
  - prompt: Run the checks.
  - run: make check
    choose: reject
  - end
  - choose: allow
  - restart
  - initialize
  - await: session/prompt
  - check: ${launch.args | join(' ')}
    expect: { $contains: --conversation s1 }
  - say: They pass.
shown:
  turns: [{ reply: They pass., status: completed }]
  permissions: [{ tool: { input: make check } }]
disk:
  ../home/antigravity-cli/settings.json:
    $all_of: [{ $contains: dark }, { $contains: command(ls) }, { $not: { $contains: make } }]
