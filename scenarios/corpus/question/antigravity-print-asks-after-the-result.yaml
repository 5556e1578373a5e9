about: A question that print mode skipped is put to the user after the result, and the answers are the next message.
rules: [AGY-5]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
client: { agent_home: ../home, timers: { settle: 1 } }
steps:
  - prompt: Add a cache.
  - raw: { event: step_update, step_update: { conversation_id: s1, step_index: 1, state: DONE, step_type: unknown } }
  - files:
      ../home/antigravity-cli/brain/s1/.system_generated/logs/transcript_full.jsonl: |
        {"step_index":1,"status":"DONE","tool_calls":[{"name":"ask_question","args":{"questions":[{"question":"Which store?","options":["SQLite","Files"],"is_multi_select":false}]}}]}
  - raw: { event: result, result: { conversation_id: s1, status: SUCCESS, response: "" } }
  - respond: session/prompt
  - let: { step: 1 }
  - answer: Files
  - await: session/prompt
    expect: { message: { $contains: Files } }
  - say: Using files.
shown:
  questions: [{ text: Which store?, options: [SQLite, Files] }]
  reply: Using files.
