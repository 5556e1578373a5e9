about: A reply that only says that the login is gone fails the turn and offers a login.
rules: [CURSOR-20]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: [cursor]
steps:
  - prompt: Fix it.
  - say: "\n\nPlease sign in to continue"
  - prompt: Try again.
  - say: "\n\nError: [unauthenticated] The token has expired"
shown:
  turns: [{ status: failed }, { status: failed }]
  auth_required: { auth_methods: [{ id: cursor_login }] }
