about: A load that is answered with `null`, as in the specification's example, has worked.
rules: [SESS-5]
evidence: spec
steps:
  - { load: earlier, as: loading }
  - update: { sessionUpdate: user_message_chunk, content: { type: text, text: Hello. } }
  - say: Hi.
  - { respond: loading, result: "${none}" }
  - prompt: Thanks.
    expect: { sessionId: earlier }
