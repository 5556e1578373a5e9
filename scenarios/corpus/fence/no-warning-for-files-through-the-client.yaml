about: Only a finished read, edit or delete that went round `fs/*` warns that the fence does not hold, and only once.
rules: [FENCE-11]
evidence: reference
client: { forbidden: [vault] }
files: { a.txt: text }
steps:
  - read: a.txt
  - each:
      - { kind: search, status: completed, name: searched.txt }
      - { kind: read, status: failed, name: failed.txt }
      - { kind: delete, status: completed, name: first.txt }
      - { kind: read, status: completed, name: second.txt }
    steps:
      - update: tool_call
        params: { toolCallId: "${item.name}", title: Work, kind: "${item.kind}", status: "${item.status}", rawInput: { path: "${item.name}" } }
shown:
  warnings: [{ $contains: first.txt }]
