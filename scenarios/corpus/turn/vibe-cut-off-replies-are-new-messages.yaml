about: Each try at a cut-off reply is a message of its own, and the turn ends with max_tokens.
rules: [VIBE-36]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - repeat: 3
    steps:
      - update: agent_message_chunk
        params: { content: { type: text, text: It was a }, messageId: "try-${n}" }
  - end: max_tokens
shown:
  messages: [It was a, It was a, It was a]
  stop: max_tokens
