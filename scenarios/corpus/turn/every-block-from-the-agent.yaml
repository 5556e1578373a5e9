about: Images, audio, links and resources in a reply do not cost the text around them.
rules: [CONTENT-5]
evidence: spec
steps:
  - say: Here they are.
  - update: { sessionUpdate: agent_message_chunk, content: { type: image, mimeType: image/png, data: iVBORw0KGgo= } }
  - update: { sessionUpdate: agent_message_chunk, content: { type: audio, mimeType: audio/wav, data: UklGRg== } }
  - update: agent_message_chunk
    params: { content: { type: resource_link, uri: "file://${workspace}/a.txt", name: a.txt } }
  - update: agent_message_chunk
    params: { content: { type: resource, resource: { uri: "memo:a", text: alpha } } }
  - update: agent_thought_chunk
    params: { content: { type: resource, resource: { uri: "memo:b", blob: AAEC } } }
  - permission: Run the tests
    expect: result
  - say: That is all.
shown:
  text: { $regex: '(?s)Here they are\..*That is all\.' }
