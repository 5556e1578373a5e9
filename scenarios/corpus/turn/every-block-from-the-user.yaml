about: Each kind of block in a prompt reaches the agent with the fields that it needs.
rules: [CONTENT-4, RPC-8]
evidence: spec
steps:
  - prompt:
      - { type: text, text: Compare these. }
      - { type: image, mimeType: image/png, data: iVBORw0KGgo= }
      - { type: audio, mimeType: audio/wav, data: UklGRg== }
      - { type: resource_link, uri: "file://${workspace}/a.txt", name: a.txt }
      - { type: resource, resource: { uri: "memo:a", text: alpha } }
      - { type: resource, resource: { uri: "memo:b", blob: AAEC } }
