about: /auth logs in with the method that it names, and is not a prompt.
rules: [COMMANDS-1]
evidence: reference
agent: { authMethods: [{ id: key, name: Key }, { id: browser, name: Browser }] }
steps:
  - initialize
  - type: /auth browser
  - await: authenticate
    expect: { methodId: browser }
shown:
  errors: []
  turns: []
