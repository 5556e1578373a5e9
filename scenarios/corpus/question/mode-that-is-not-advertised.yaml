about: A client that advertises only forms answers a URL elicitation with -32602, and still serves forms.
rules: [ELICIT-2, ELICIT-1]
evidence: spec
client: { capabilities: { elicitation: { form: {} } } }
steps:
  - request: elicitation/create
    params: { mode: form, message: Which name?, requestedSchema: { type: object, properties: { name: { type: string } } } }
    answer: web
    rule: ELICIT-1
    expect: result
  - if: client.elicitation.url is not mapping
    request: elicitation/create
    force: true
    params: { mode: url, message: Sign in., elicitationId: e1, url: "https://login.example/" }
    choose: reject
    expect: { error: { code: -32602 } }
