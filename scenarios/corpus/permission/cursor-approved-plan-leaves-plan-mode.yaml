about: After a plan is approved once, the client leaves plan mode and asks about edits as before.
rules: [POLICY-6]
evidence: reference
providers: [cursor]
client: { policy: plan }
steps:
  - request: cursor/create_plan
    params: { toolCallId: plan, plan: 1. Add a map, todos: [] }
    choose: accept
    expect: { result: { outcome: { outcome: accepted } } }
  - each: [edit]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: "${item}", rawInput: { path: a.txt } }
        choose: allow_always
        expect: allow_always
shown:
  permissions: [{ plan: 1. Add a map }, { tool: { kind: edit } }]
  state: { mode: agent }
