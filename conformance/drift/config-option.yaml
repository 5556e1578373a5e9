about: The user changes an option that is neither mode nor model.
providers: [vibe]
steps:
  - set_config: { id: thinking, value: high }
  - prompt: Hello.
  - say: Hello.
