about: An automatic approval takes allow_once, wherever it stands in the list.
rules: [POLICY-2, GEMINI-9]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
client: { policy: bypass }
steps:
  - permission: { toolCallId: mcp_demo_echo__mcp_demo_echo_1_0, title: echo (demo MCP Server), kind: other }
    params:
      options:
        - { optionId: proceed_always_server, name: Allow the server, kind: allow_always }
        - { optionId: proceed_always_tool, name: Allow the tool, kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    expect: allow_once
shown:
  permissions: []
