about: A resource link goes to an agent that advertises no prompt capability.
rules: [CHAT-2, CONTENT-1]
evidence: spec
agent:
  agentCapabilities: { promptCapabilities: null }
steps:
  - prompt: [{ type: resource_link, uri: "file://${workspace}/a.txt", name: a.txt }]
    expect: { prompt: [{ type: resource_link, name: a.txt }] }
