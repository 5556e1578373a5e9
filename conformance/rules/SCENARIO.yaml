title: A scenario's own expectations
evidence: reference
rules:
  1:
    level: compat
    rule: The client does what the scenario expects.
    untested: It is what a scenario of your own cites if it names no rule. Each built-in one names its own.
