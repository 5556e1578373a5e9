about: Content and locations in an update replace the earlier lists.
rules: [TOOL-2, TOOL-5, BUG-25]
evidence: spec
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit
      kind: edit
      locations: [{ path: "${workspace}/a.txt" }, { path: "${workspace}/b.txt" }]
      content:
        - { type: content, content: { type: text, text: Working } }
        - { type: diff, path: "${workspace}/c.txt", oldText: A, newText: draft }
  - update: tool_call_update
    params:
      toolCallId: c1
      status: completed
      locations: [{ path: "${workspace}/c.txt", line: 3 }]
      content:
        - { type: content, content: { type: text, text: Saved } }
        - { type: diff, path: "${workspace}/c.txt", oldText: A, newText: final }
shown:
  tools:
    - locations: ["${workspace}/c.txt"]
      output: { $all_of: [{ $contains: Saved }, { $not: { $contains: Working } }] }
      diffs: [{ new: final }]
