title: Plans
evidence: spec
rules:
  1:
    level: must
    rule: A `plan` update takes the place of the entire previous plan.
  2:
    level: must
    rule: A plan_update takes the place of the plan that has its `planId`.
    schema_only: true
  3:
    level: must
    rule: A plan_removed for a plan that the client does not know is ignored.
    schema_only: true
