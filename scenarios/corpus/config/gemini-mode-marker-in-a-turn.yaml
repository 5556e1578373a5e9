about: Gemini's mode marker changes the mode and stays out of the reply; prose that mentions it does neither.
rules: [GEMINI-13, POLICY-5]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: agent_message_chunk
    params: { content: { type: text, text: "[MODE_UPDATE] autoEdit" } }
  - update: agent_message_chunk
    params: { content: { type: text, text: "[MODE_UPDATE] plan is what it prints." } }
shown:
  state: { mode: autoEdit }
  text: "[MODE_UPDATE] plan is what it prints."
