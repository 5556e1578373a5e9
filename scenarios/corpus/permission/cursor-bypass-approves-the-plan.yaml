about: In bypass mode a plan that comes with no tool call is approved unasked.
rules: [POLICY-2]
evidence: reference
providers: [cursor]
client: { policy: bypass }
steps:
  - request: cursor/create_plan
    params: { toolCallId: plan, plan: 1. Add a map, todos: [] }
    choose: reject
    expect: { result: { outcome: { outcome: accepted } } }
