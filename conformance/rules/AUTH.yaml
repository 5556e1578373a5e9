title: Authentication
evidence: spec
rules:
  1:
    level: must
    rule: '`authenticate` names a method from the agent''s `authMethods`; a method without a `type` is of type agent.'
  2:
    level: must
    rule: An auth method of type terminal is never sent to `authenticate`.
  3:
    level: must
    rule: For a terminal login, the client runs the configured agent command interactively, adding the method's `args` and letting its `env` override.
  4:
    level: must
    rule: A terminal login has worked only if it exits with 0; the client then reconnects and sends `initialize` again.
  5:
    level: must
    rule: '`logout` goes only to an agent that advertises auth.logout.'
  6:
    level: should
    rule: After a logout, the client offers a new login when an open session gets an authentication error.
  7:
    level: compat
    rule: On error -32000, the client either logs in and tries again, or tells the user that a login is needed.
  8:
    level: must
    rule: '`auth/status` goes only to an agent that advertises auth.status.'
    schema_only: true
  9:
    level: must
    rule: An auth state that the client does not recognise counts as `unknown`, and account fields are not used as lasting identifiers.
    schema_only: true
    untested: No event reports the auth state; one case only checks that an unknown state does no harm.
