about: Updates of named plans, and the removal of an unknown one, neither stop the turn nor clear the task list.
rules: [PLAN-3, PLAN-2]
evidence: spec
steps:
  - plan: [{ content: Read, status: pending }]
  - update: plan_removed
    params: { planId: never-sent }
  - update: plan_update
    params: { plan: { type: markdown, planId: p1, content: First draft. } }
  - update: plan_update
    params: { plan: { type: markdown, planId: p1, content: Second draft. } }
  # To a client that has not advertised `plan`, these are only updates of an unknown kind.
  - if: client.plan is mapping
    then: [{ permission: Go on, expect: result }]
    else: [{ permission: Go on, expect: result, rule: EXT-8 }]
  - say: Done.
shown:
  - rule: CARD-9
    reply: Done.
    plan: [{ content: Read }]
