title: Token usage and cost
evidence: reference
rules:
  1:
    level: compat
    rule: Token counts are those of the prompt result's `usage`; context use, context size and cost are those of usage_update.
  2:
    level: compat
    rule: A usage figure of zero is shown as 0, and one that was not reported stays blank. No figure carries over into a new turn.
    fix: Store each figure as optional, test for absence and not for zero, and clear the figures when a turn starts.
  3:
    level: compat
    rule: Usage is shown as reported, without adding, subtracting or working out totals. `used` is how full the context is, and cost is the session's until now.
  4:
    level: compat
    rule: The newest usage_update counts, but one without a cost keeps the turn's cost. An update between turns belongs to the turn before.
  5:
    level: reference
    rule: Usage under `_meta` is read only by a mapping for that provider, and a figure worked out from it is marked as derived and shown apart. Counts are shown even without a total.
