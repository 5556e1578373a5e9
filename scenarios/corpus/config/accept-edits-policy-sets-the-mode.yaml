about: The accept-edits policy leaves each agent in its own mode for that.
rules: [POLICY-1]
evidence: reference
providers: [gemini, vibe, cursor]
client: { policy: accept-edits }
steps:
  - prompt: Hello
shown:
  - { for: [gemini], state: { mode: autoEdit } }
  - { for: [vibe], state: { mode: accept-edits } }
  - { for: [cursor], state: { mode: agent } }
