title: Tool calls
evidence: spec
rules:
  1:
    level: must
    rule: A tool_call_update changes the call with that `toolCallId`, and the fields that it omits keep their values.
    fix: Keep tool calls in a map by `toolCallId`, and copy over only the fields that an update has.
  2:
    level: must
    rule: '`content` or `locations` in a tool_call_update takes the place of the earlier list; it is not appended.'
    fix: Assign an update's `content` and `locations` to the call, in place of appending them.
  3:
    level: must
    rule: A tool call without a status is `pending`, and one without a kind is `other`.
  4:
    level: compat
    rule: The client copes with any tool call content (content, a diff with null oldText, terminal, session) and with updates for calls that it has not seen.
  5:
    level: reference
    rule: The client follows a tool call's `locations`, to show where the agent is working.
