title: A scenario's own expectations
evidence: reference
rules:
  1:
    level: compat
    rule: The client does what the scenario expects.
