about: A prompt with a block that lacks a required field is refused.
rules: [CHAT-2, CONTENT-4]
evidence: reference
waives: [CONTENT-4]
steps:
  - act: { act: prompt, blocks: [{ type: image, data: iVBORw0KGgo= }] }
  - act: { act: prompt, blocks: [{ type: resource_link, uri: "memo:a" }] }
  - act: { act: prompt, blocks: [{ type: resource, resource: { uri: "memo:a" } }] }
shown:
  errors: [{ act: prompt }, { act: prompt }, { act: prompt }]
  turns: []
