about: A title that Cursor made from the client's instructions gives way to one from the user's own words.
rules: [CURSOR-38]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
client: { instructions: Answer briefly. }
steps:
  - prompt: Fix the parser.
  - say: Fixed.
  - { update: session_info_update, params: { title: <instructions> Answer briefly. } }
shown:
  state: { title: Fix the parser. }
