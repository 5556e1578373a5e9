about: An image is not sent to an agent that takes only audio and resources.
rules: [CONTENT-1, INIT-9]
evidence: spec
agent:
  agentCapabilities: { promptCapabilities: { image: false } }
steps:
  - act: { act: prompt, text: What is this?, blocks: [{ type: image, mimeType: image/png, data: iVBORw0KGgo= }] }
