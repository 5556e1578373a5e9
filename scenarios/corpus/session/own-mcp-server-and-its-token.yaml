about: The client's own server replaces a user's of that name, and its token is in a header and nowhere else.
rules: [CHAT-8, MCP-4]
evidence: reference
client:
  journal: ../journal.jsonl
  mcp_servers: [{ name: editor, command: /bin/cat }]
  own_mcp_server: { name: editor, url: "https://mcp.invalid/own", token: canary-4f1d }
steps:
  - new_session:
    expect:
      mcpServers:
        - type: http
          name: editor
          url: https://mcp.invalid/own
          headers: [{ name: Authorization, value: Bearer canary-4f1d }]
  - { check: "${launch}", expect: { $not: { $contains: canary-4f1d } } }
disk:
  ../journal.jsonl: { $all_of: [{ $contains: session/new }, { $not: { $contains: canary-4f1d } }] }
