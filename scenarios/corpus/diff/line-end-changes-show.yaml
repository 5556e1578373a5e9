about: A change from CRLF to LF, or of the final newline alone, is a change.
rules: [DIFF-2, DIFF-1]
evidence: reference
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Tidy line ends
      kind: edit
      status: completed
      content:
        - { type: diff, path: "${workspace}/crlf", oldText: "a\r\nb\r\n", newText: "a\r\nb\n" }
        - { type: diff, path: "${workspace}/final", oldText: "a\nb", newText: "a\nb\n" }
        - { type: diff, path: "${workspace}/lone-cr", oldText: "a\rb\n", newText: "a\rc\n" }
shown:
  - changes:
      - hunks: [{ lines: [" a\r\n", "-b\r\n", "+b\n"] }]
      - hunks: [{ lines: [" a\n", "-b", "+b\n"] }]
      - hunks: [{ lines: ["-a\rb\n", "+a\rc\n"] }]
  - rule: DIFF-1
    tools: [{ diffs: { $length: 3 } }]
