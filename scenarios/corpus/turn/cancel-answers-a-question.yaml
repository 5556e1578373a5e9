about: A cancel also answers a form that is waiting for the user.
rules: [CHAT-9]
evidence: reference
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Which port?
      requestedSchema: { type: object, properties: { port: { type: integer } } }
    as: form
    choose: nothing
  - cancel
  - { wait: form, expect: { result: { action: cancel } } }
