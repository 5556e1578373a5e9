title: Errors
evidence: spec
rules:
  1:
    level: must
    rule: An error from the client has an integer as its `code` and a string as its `message`.
  2:
    level: should
    rule: A request for a method that the client does not know, or did not advertise, gets error -32601.
  3:
    level: compat
    rule: A request with malformed params gets error -32602, and the conversation goes on.
  4:
    level: must
    rule: If the client answers a line that it cannot read (-32700 or -32600), the response has "id":null.
  5:
    level: compat
    rule: The user is shown an error response from the agent, whichever code it has.
