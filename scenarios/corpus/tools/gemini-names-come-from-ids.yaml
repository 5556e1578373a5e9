about: Gemini's tools are named from the start of their ids or from their titles, and its bookkeeping is hidden.
rules: [CARD-7, GEMINI-6]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params: { toolCallId: update_topic__update_topic_1_0, title: Update topic, kind: think, status: completed }
  - update: tool_call
    params: { toolCallId: glob__glob_2_0, title: "'*.txt'", kind: search, status: completed }
  - update: tool_call
    params: { toolCallId: grep_search__grep_search_3_0, title: "'beta'", kind: search, status: completed }
  - update: tool_call
    params: { toolCallId: mcp_demo_echo__mcp_demo_echo_4_0, title: "echo(text: hi)", kind: other, status: completed }
  - update: tool_call
    params: { toolCallId: mcp_my_db_query__mcp_my_db_query_5_0, title: query (my_db MCP Server), kind: other, status: completed }
shown:
  tools: [{ name: Glob }, { name: Grep }, { name: mcp__demo__echo }, { name: mcp__my_db__query }]
