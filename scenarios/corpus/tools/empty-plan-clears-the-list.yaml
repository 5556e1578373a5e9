about: A plan with no entries clears the task list.
rules: [PLAN-1]
evidence: spec
steps:
  - plan: [{ content: Read, status: pending }]
  - update: plan
    params: { entries: [] }
shown:
  plan: []
