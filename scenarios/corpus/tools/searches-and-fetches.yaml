about: A search is Glob or Grep according to its input, and a fetch is WebFetch.
rules: [CARD-1]
evidence: reference
steps:
  - { update: tool_call, params: { toolCallId: c1, title: Find, kind: search, rawInput: { globPattern: "*.rs" } } }
  - { update: tool_call, params: { toolCallId: c2, title: Find, kind: search, rawInput: { glob: "*.md", pattern: x } } }
  - { update: tool_call, params: { toolCallId: c3, title: Find, kind: search, rawInput: { pattern: fn main, query: x } } }
  - { update: tool_call, params: { toolCallId: c4, title: Find, kind: search, rawInput: { query: ports } } }
  - { update: tool_call, params: { toolCallId: c5, title: Find the tests, kind: search } }
  - { update: tool_call, params: { toolCallId: c6, title: Get, kind: fetch, rawInput: { url: "https://example.com/" } } }
  - { update: tool_call, params: { toolCallId: c7, title: Get the page, kind: fetch } }
shown:
  tools:
    - { name: Glob, input: "*.rs" }
    - { name: Glob, input: "*.md" }
    - { name: Grep, input: fn main }
    - { name: Grep, input: ports }
    - { name: Grep, input: Find the tests }
    - { name: WebFetch, input: "https://example.com/" }
    - { name: WebFetch, input: Get the page }
