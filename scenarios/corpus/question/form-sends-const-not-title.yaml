about: A form's choices are shown by title and sent by value, in each way that a schema can list them.
rules: [QUESTION-8]
evidence: spec
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Set up the server.
      requestedSchema:
        type: object
        properties:
          plain: { type: string, enum: [http, https] }
          titled: { type: string, oneOf: [{ const: eu, title: Europe }, { const: us, title: "America, North" }] }
          plain_list: { type: array, items: { type: string, enum: [gzip, br] } }
          titled_list: { type: array, items: { anyOf: [{ const: a, title: "Access, full" }, { const: e, title: Errors }] } }
    answer: [https, "America, North", [br], ["Access, full", Errors]]
    expect:
      result:
        action: accept
        content: { plain: https, titled: us, plain_list: [br], titled_list: { $unordered: [a, e] } }
shown:
  questions:
    - { options: [http, https] }
    - { options: [Europe, "America, North"] }
    - { options: [gzip, br], multiple: true }
    - { options: ["Access, full", Errors], multiple: true }
