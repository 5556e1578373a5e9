title: Permissions
evidence: spec
rules:
  1:
    level: must
    rule: Every client answers session/request_permission, since it depends on no capability.
  2:
    level: must
    rule: 'A permission result is nested: {"outcome":{"outcome":"selected","optionId":…}} or {"outcome":{"outcome":"cancelled"}}.'
    fix: 'Nest the answer: `{"outcome": {"outcome": "selected", "optionId": ID}}`.'
  3:
    level: must
    rule: The `optionId` in a permission result is the id of an offered option, not its kind or its label.
    fix: Copy `optionId` from the chosen entry of `options`. Each agent has its own ids, so none can be hard-coded.
  4:
    level: reference
    rule: The client grants or refuses permissions by itself when the user's settings say so.
  5:
    level: safety
    rule: A permission option is picked by its `kind`, not its place in the list, so a refusal never selects an option that allows.
    fix: Search `options` for the wanted `kind`, and send that option's `optionId`. If a refusal finds neither `reject_once` nor `reject_always`, answer `cancelled`; never fall back on the first option.
  6:
    level: compat
    rule: A permission request is answered even if its `toolCall` has only an id, or names a call that was never announced.
    fix: Treat every field of `toolCall` but `toolCallId` as optional, and create the call if you have not seen it.
