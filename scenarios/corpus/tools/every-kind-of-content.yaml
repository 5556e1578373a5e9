about: A call may hold every kind of content, and the turn goes on.
rules: [TOOL-4]
evidence: spec
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Gather
      status: completed
      content:
        - { type: content, content: { type: image, mimeType: image/png, data: AAAA } }
        - { type: content, content: { type: audio, mimeType: audio/wav, data: AAAA } }
        - { type: content, content: { type: resource_link, name: a.txt, uri: "file://${workspace}/a.txt" } }
        - { type: content, content: { type: resource, resource: { uri: "note:1", blob: AAAA } } }
        - { type: diff, path: "${workspace}/a.txt", oldText: null, newText: A }
        - { type: content, content: { type: text, text: Gathered. } }
  - update: tool_call
    params: { toolCallId: c2, title: Delegate, status: completed, content: [{ type: session, sessionId: child }] }
  - update: tool_call
    params: { toolCallId: c3, title: Run, status: completed, content: [{ type: terminal, terminalId: never-created }] }
  - permission: Go on
    expect: result
  - say: Done.
shown:
  reply: Done.
  tools: { $contains: { id: c1, output: { $contains: Gathered. } } }
