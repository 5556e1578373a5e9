about: Text that Qwen streams again with no marker is shown as it comes, equal chunks included.
rules: [QWEN-21]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - update: agent_message_chunk
    params: { content: { type: text, text: Hello } }
  - update: agent_message_chunk
    params: { content: { type: text, text: Hello } }
  - update: agent_message_chunk
    params: { content: { type: text, text: " there." } }
shown:
  text: HelloHello there.
