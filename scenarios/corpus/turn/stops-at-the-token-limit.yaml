about: A turn that stops with `max_tokens` keeps its text.
rules: [PROMPT-4]
evidence: spec
steps:
  - say: The first of
  - end: max_tokens
shown:
  text: { $contains: The first of }
  stop: max_tokens
