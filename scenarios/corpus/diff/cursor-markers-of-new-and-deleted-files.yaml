about: The diff headers that leak into a new or deleted file's text are read as marks, and not as lines.
rules: [CURSOR-11]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - update: tool_call
    params:
      toolCallId: c1
      title: Edit File
      kind: edit
      status: completed
      content:
        - { type: diff, path: "${workspace}/new.txt", oldText: "-- /dev/null", newText: "++ b/${workspace}/new.txt\nhello" }
        - { type: diff, path: "${workspace}/none.txt", oldText: "-- /dev/null", newText: "++ b/${workspace}/none.txt" }
        - { type: diff, path: "${workspace}/old.txt", oldText: "-- a/${workspace}/old.txt\nbye", newText: "++ /dev/null" }
shown:
  changes:
    - { path: "${workspace}/new.txt", change: added, old: null, new: hello }
    - { path: "${workspace}/none.txt", change: added, old: null, new: "" }
    - { path: "${workspace}/old.txt", change: deleted, old: bye }
