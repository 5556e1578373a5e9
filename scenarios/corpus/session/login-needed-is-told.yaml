about: When a session needs a login that the client cannot do, the user is told.
rules: [AUTH-7]
evidence: spec
steps:
  - new_session:
    error: { code: -32000, message: Authentication required }
shown:
  errors: { $contains: { act: new_session } }
  opened: []
