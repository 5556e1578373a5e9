about: A plan is never met with silence, and the user's verdict on it is what the agent gets.
rules: [CURSOR-4]
evidence: { report: "https://cursor.com/docs/cli/acp.md" }
providers: [cursor]
steps:
  - request: cursor/create_plan
    params: { toolCallId: c1, name: Cache, plan: 1. Rewrite everything, todos: [] }
    as: first
    choose: reject
    reason: Too wide
  - request: cursor/create_plan
    params: { toolCallId: c2, name: Cache, plan: 1. Add a map, todos: [{ id: a, content: Add a map, status: pending }] }
    as: second
    choose: allow
  - check: ["${first.result}", "${second.result}"]
    rule: POLICY-6
    expect: [{ outcome: { outcome: rejected, reason: Too wide } }, { outcome: { outcome: accepted } }]
shown:
  rule: POLICY-6
  permissions: [{ plan: 1. Rewrite everything }, { plan: 1. Add a map }]
  plan: [{ content: Add a map }]
