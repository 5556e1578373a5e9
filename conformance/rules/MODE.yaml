title: Session modes
evidence: spec
rules:
  1:
    level: must
    rule: session/set_mode names a mode from the agent's `availableModes`.
  2:
    level: compat
    rule: The mode shown follows current_mode_update, whenever it arrives.
