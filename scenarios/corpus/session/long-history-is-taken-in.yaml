about: A replay with thoughts and tool calls is all taken in, and none of it joins the next reply.
rules: [SESS-5, BUG-15]
evidence: { report: "https://github.com/zed-industries/zed/pull/54431" }
steps:
  - load: earlier
    steps:
      - repeat: 30
        steps:
          - update: { sessionUpdate: user_message_chunk, content: { type: text, text: "Question ${n}" } }
          - think: Hmm.
          - update: { sessionUpdate: tool_call, toolCallId: "t${n}", title: Look it up, status: completed }
          - say: "Answer ${n}."
  - prompt: Thanks.
    expect: { sessionId: earlier }
  - say: Welcome.
shown:
  - { text: { $regex: '(?s)Answer 1\..*Answer 30\.' } }
  - { rule: BUG-15, messages: [Welcome.] }
