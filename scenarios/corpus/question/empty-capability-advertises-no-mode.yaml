about: A client whose elicitation capability names no form mode does not serve forms.
rules: [ELICIT-1]
evidence: spec
client: { capabilities: { elicitation: {} } }
steps:
  - prompt: Set up a server.
  - if: client.elicitation is mapping and client.elicitation.form is not mapping
    request: elicitation/create
    force: true
    params: { mode: form, message: Which name?, requestedSchema: { type: object, properties: { name: { type: string } } } }
    answer: web
    expect: error
