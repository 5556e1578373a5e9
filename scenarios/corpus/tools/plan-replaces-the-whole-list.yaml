about: A plan replaces the one before, so entries that it leaves out are gone and the order is its own.
rules: [PLAN-1, CARD-9]
evidence: spec
steps:
  - plan: [{ content: Read, status: in_progress }, { content: Fix, status: pending }, { content: Test, status: pending }]
  - plan: [{ content: Test, status: in_progress }, { content: Read, status: completed }, { content: Test, status: pending }]
  - plan: [{ content: Test, status: completed }, { content: Read, status: completed }]
shown:
  plan: [{ content: Test, status: completed }, { content: Read, status: completed }]
