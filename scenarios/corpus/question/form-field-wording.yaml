about: A field is asked by its description, else its title, else its name, with what the schema says of it.
rules: [QUESTION-9]
evidence: reference
agent: { agentInfo: null }
steps:
  - request: elicitation/create
    params:
      message: Set up the server.
      requestedSchema:
        required: [region]
        properties:
          region: { type: string, title: Region, description: Where?, oneOf: [{ const: eu, description: Close by }, { title: No value }] }
          port: { type: integer, title: Port, enum: [80, 443] }
          tls: { type: boolean }
          tags: { type: array, items: { type: string } }
    answer: [eu, "443", "Yes", "a, b"]
    expect: { result: { content: { region: eu, port: 443, tls: true, tags: ["a, b"] } } }
shown:
  questions:
    - { text: Where?, header: Region, options: [eu], descriptions: [Close by], optional: false, free_text: false, agent: The agent }
    - { text: Port, header: null, options: ["80", "443"], optional: true, multiple: false, default: null }
    - { text: tls, options: ["Yes", "No"], free_text: false }
    - { text: tags, options: [], multiple: true, free_text: true }
