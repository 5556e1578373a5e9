about: Only a line feed ends a message; U+2028, U+2029 and U+0085 are text.
rules: [WIRE-7]
evidence: spec
steps:
  - say: "one\u2028two\u2029three\u0085four"
shown:
  reply: "one\u2028two\u2029three\u0085four"
