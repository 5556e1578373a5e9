title: MCP servers
evidence: spec
rules:
  1:
    level: must
    rule: An MCP server of type http goes only to an agent that advertises mcpCapabilities.http.
  2:
    level: must
    rule: An MCP server of type sse goes only to an agent that advertises mcpCapabilities.sse.
  3:
    level: must
    rule: A stdio MCP server is given with `name`, an absolute `command`, `args`, and `env` as a list of names and values.
  4:
    level: must
    rule: An http or sse MCP server is given with `type`, `name`, `url` and a list of `headers`.
