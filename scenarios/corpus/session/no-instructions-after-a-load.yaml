about: A loaded or resumed session has had its instructions, and does not get them again.
rules: [CHAT-7]
evidence: reference
client: { instructions: Be brief. }
steps:
  - load: earlier
  - { prompt: First., expect: { prompt: [{ text: First. }] } }
  - resume: another
  - { prompt: Second., expect: { prompt: [{ text: Second. }] } }
