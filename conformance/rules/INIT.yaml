title: Initialization
evidence: spec
rules:
  1:
    level: must
    rule: The client makes no session call until `initialize` has been answered.
  2:
    level: must
    rule: The `protocolVersion` in `initialize` is an integer, the latest that the client supports.
  3:
    level: must
    rule: After `initialize`, the client keeps to the protocol version that was agreed.
  4:
    level: should
    rule: The client closes the connection when the agent answers with a protocol version that it does not support.
    fix: Compare the answer's `protocolVersion` with those you support. If it is not one of them, close the agent's stdin and send nothing more.
  5:
    level: should
    rule: The user is told when the agent's protocol version is one that the client does not support.
    fix: When the versions do not match, show an error that names the agent's version and yours.
  6:
    level: should
    rule: '`initialize` carries `clientInfo` with a name and a version.'
    fix: 'Add `"clientInfo": {"name": …, "version": …}` to the params of `initialize`.'
  7:
    level: should
    rule: '`initialize` lists the client''s capabilities; one that is left out counts as unsupported.'
  8:
    level: must
    rule: Every method that the client advertises works; the `terminal` capability covers all five terminal methods.
    fix: Set `fs.readTextFile`, `fs.writeTextFile` and `terminal` to true only if each of their methods has a handler.
  9:
    level: must
    rule: A capability that the agent leaves out is taken as unsupported.
  10:
    level: should
    rule: The client works whichever capabilities the agent has, even none.
