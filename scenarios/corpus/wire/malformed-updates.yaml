about: An update that lacks its fields gets no reply, and the text around it is kept.
rules: [CHAT-11, RPC-5]
evidence: spec
steps:
  - say: One,
  - notify: session/update
  - update: agent_message_chunk
  - update: { sessionUpdate: 7 }
  - say: " two."
  - permission: Run the tests
    expect: result
shown:
  text: One, two.
