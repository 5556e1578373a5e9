about: Instructions or relayed text that are only white space add no block.
rules: [CHAT-7]
evidence: reference
client: { instructions: " \n" }
steps:
  - act: { act: relay, text: "\t" }
  - { prompt: Hello., expect: { prompt: [{ text: Hello. }] } }
