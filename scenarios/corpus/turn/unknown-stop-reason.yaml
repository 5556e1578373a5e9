about: A stop reason from a later release ends the turn, one way or another, and the text is kept.
rules: [EXT-5]
evidence: spec
steps:
  - say: So far
  - end: paused_for_review
shown:
  text: So far
  status: { $present: true }
