about: A title and commands that come after the turn's end are taken in, and start no turn.
rules: [CURSOR-27]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - prompt: Hello.
  - say: Hi.
  - end
  - { update: session_info_update, params: { title: A greeting } }
  - { update: available_commands_update, params: { availableCommands: [{ name: simplify, description: Tidy the code }] } }
  - prompt: Goodbye.
  - say: Bye.
shown:
  - turns: [{ reply: Hi. }, { reply: Bye. }]
  - rule: COMMANDS-3
    state: { title: A greeting, commands: [{ name: simplify }] }
