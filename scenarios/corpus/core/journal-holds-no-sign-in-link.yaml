about: The journal keeps the agent's stderr, but not the secret in a sign-in link.
rules: [JOURNAL-4, JOURNAL-1]
evidence: reference
client: { journal: journal.jsonl }
steps:
  - stderr: "To sign in, open https://login.example/oauth?client_id=app&state=canary1234&code_challenge=canary5678\n"
  - say: Hi.
disk:
  journal.jsonl: { $all_of: [{ $contains: To sign in }, { $not: { $contains: canary } }] }
