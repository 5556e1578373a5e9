title: Errors
evidence: spec
rules:
  1:
    level: must
    rule: An error from the client has an integer as its `code` and a string as its `message`.
  2:
    level: should
    rule: A request for a method that the client does not know, or did not advertise, gets error -32601.
    fix: Answer error -32601 when a method has no handler or its capability was not advertised, in place of a general -32603.
  3:
    level: compat
    rule: A request with malformed params gets error -32602, and the conversation goes on.
    fix: Catch a failure to parse params for each request, answer error -32602, and keep reading.
  4:
    level: must
    rule: If the client answers a line that it cannot read (-32700 or -32600), the response has "id":null.
    fix: 'Write `"id": null` in the error for an unreadable line, or do not answer that line at all. Check that the serialiser does not drop nulls.'
  5:
    level: compat
    rule: The user is shown an error response from the agent, whichever code it has.
    fix: Catch an error response wherever a request is awaited, and show its `message` and `data`.
