about: Audio is not sent to an agent that takes only images and resources.
rules: [CONTENT-2, INIT-9]
evidence: spec
agent:
  agentCapabilities: { promptCapabilities: { audio: null } }
steps:
  - act: { act: prompt, text: What is this?, blocks: [{ type: audio, mimeType: audio/wav, data: UklGRg== }] }
