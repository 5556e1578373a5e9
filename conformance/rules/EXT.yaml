title: Extensions
evidence: spec
rules:
  1:
    level: must
    rule: The client puts its own data under `_meta`, and adds no keys to the types that ACP defines.
  2:
    level: must
    rule: The name of any method that the client invents begins with an underscore.
  3:
    level: must
    rule: A request whose method begins with an underscore gets a response with its id, even if the client does not know the method.
    fix: Answer every request that has no handler with error -32601, including one whose params name a session.
  4:
    level: should
    rule: A notification that the client does not know is ignored.
  5:
    level: compat
    rule: '`_meta` on any object, and fields added by later ACP releases, do not upset the client.'
  6:
    level: should
    rule: The client announces its extensions in the `_meta` of a capability.
  7:
    level: should
    rule: The `_meta` keys traceparent, tracestate and baggage are used for W3C trace context only.
  8:
    level: compat
    rule: A session/update of an unknown kind is passed over, and the turn runs to its end.
    fix: 'Read `sessionUpdate` as an open set: give the parser a catch-all variant, and skip such an update.'
