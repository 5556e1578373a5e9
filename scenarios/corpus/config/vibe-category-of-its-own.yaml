about: An option in the category `thinking` can be set, and the mode that is listed twice is offered once.
rules: [VIBE-27]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - set_config: { id: thinking, value: high }
    expect: { configId: thinking, value: high }
  - prompt: Hello.
shown:
  state:
    modes: [ask, accept-edits, auto-approve]
    config: { $contains: { id: thinking, value: high } }
