about: A transcript that stays behind the stream, with a torn last line, does not hold the turn open.
rules: [AGY-4]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
client: { agent_home: ../home }
files:
  ../home/antigravity-cli/brain/s1/.system_generated/logs/transcript_full.jsonl: '{"step_index":0,"status":"DO'
steps:
  - say: Hi.
shown:
  reply: Hi.
  status: completed
