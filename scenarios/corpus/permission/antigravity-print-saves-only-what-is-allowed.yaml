about: Of two denied calls, only the one that the user allows for good gets a rule in the agent's settings.
rules: [POLICY-2, AGY-2]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
client: { agent_home: ../home, timers: { settle: 1 } }
steps:
  - initialize
  - prompt: Clean up and run the checks.
  - { run: make clean, choose: reject }
  - { run: make check, choose: reject }
  - end
  - choose: reject
  - choose: allow_always
  - restart
  - initialize
  - await: session/prompt
  - say: They pass.
disk:
  ../home/antigravity-cli/settings.json:
    $all_of: [{ $contains: command(make check) }, { $not: { $contains: clean } }]
