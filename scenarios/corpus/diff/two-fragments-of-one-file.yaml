about: Two diffs of one file in one call are both kept.
rules: [DIFF-1, DIFF-5]
evidence: spec
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit two places
      kind: edit
      status: completed
      content:
        - { type: diff, path: "${workspace}/a.txt", oldText: top, newText: TOP }
        - { type: diff, path: "${workspace}/a.txt", oldText: bottom, newText: BOTTOM }
shown:
  - tools: [{ diffs: { $unordered: [{ old: top, new: TOP }, { old: bottom, new: BOTTOM }] } }]
  - rule: DIFF-5
    changes: [{ new: TOP, revision: 1 }, { new: BOTTOM, revision: 2 }]
