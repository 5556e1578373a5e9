about: Calls that are replayed under made-up ids stay in their own turns, and a later live call is not mixed with them.
rules: [CURSOR-28, CHAT-3]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - load: earlier
    steps:
      - repeat: 2
        steps:
          - { update: user_message_chunk, params: { content: { type: text, text: "Read part ${n}." } } }
          - update: tool_call
            params: { toolCallId: "replay-${n - 1}-0", title: "Read ${n}.txt", kind: read, status: completed }
          - say: Part ${n} is fine.
  - prompt: Read part 1 again.
  - { update: tool_call, params: { toolCallId: "call-1\nfc_0", title: Read 1.txt, kind: read, status: completed } }
  - say: Still fine.
shown:
  - text: Part 1 is fine.Part 2 is fine.Still fine.
    reply: Still fine.
    tools: [{ title: Read 1.txt }, { title: Read 2.txt }, { title: Read 1.txt }]
  - rule: CARD-9
    tools: [{ turn: 1 }, { turn: 2 }, { turn: 3 }]
