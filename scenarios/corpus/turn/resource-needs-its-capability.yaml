about: An embedded resource is not sent to an agent that takes only images and audio.
rules: [CONTENT-3, INIT-9]
evidence: spec
agent:
  agentCapabilities: { promptCapabilities: { embeddedContext: null } }
steps:
  - act: { act: prompt, text: What is this?, blocks: [{ type: resource, resource: { uri: "memo:a", text: alpha } }] }
