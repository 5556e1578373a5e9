about: A permission with an `interaction_` id is a question, which the user answers even when all else is approved unasked.
rules: [AGY-28]
evidence: { report: "https://github.com/pingdotgg/t3code/blob/dbedb2e04a889ce6774470173f675af987ea4677/apps/server/src/provider/acp/AntigravityProtocol.ts" }
providers: [antigravity, "antigravity:server"]
client: { policy: bypass }
steps:
  - permission: { toolCallId: interaction_5e1f, status: pending, title: Which store?, rawInput: {} }
    params:
      options: [{ optionId: "1", name: SQLite, kind: allow_once }, { optionId: "2", name: Files, kind: allow_once }]
    choose: "2"
    answer: Files
    expect: { result: { outcome: { outcome: selected, optionId: "2" } } }
shown:
  rule: QUESTION-6
  questions: [{ text: Which store?, options: [SQLite, Files], free_text: { $not: true } }]
