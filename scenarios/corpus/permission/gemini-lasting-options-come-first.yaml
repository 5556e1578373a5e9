about: Allowing an MCP call once picks neither of the two lasting options that Gemini lists first.
rules: [GEMINI-9]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - permission:
      toolCallId: mcp_my_db_query__mcp_my_db_query_1_0
      title: "query(text: hi)"
      kind: other
      _meta: { gemini-cli: { mcp: { server_name: my_db, tool_name: query } } }
    params:
      options:
        - { optionId: proceed_always_server, name: Allow the server, kind: allow_always }
        - { optionId: proceed_always_tool, name: Allow the tool, kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    choose: allow_once
    expect: allow_once
shown:
  rule: CARD-7
  tools: [{ name: mcp__my_db__query }]
