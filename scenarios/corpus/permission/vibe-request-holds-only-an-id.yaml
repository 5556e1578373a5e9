about: The user who is asked with only a call's id sees the title, kind and diff of that call.
rules: [VIBE-10, CARD-5]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params:
      toolCallId: effect-1
      title: Writing new.txt
      kind: edit
      status: in_progress
      content: [{ type: diff, path: new.txt, newText: "hello\n" }]
      rawInput: { filePath: new.txt, content: "hello\n" }
  - permission: { toolCallId: effect-1 }
    params:
      options:
        - { optionId: allow_once, name: Allow once, kind: allow_once }
        - { optionId: allow_always, name: Allow for this session, kind: allow_always }
        - { optionId: allow_always_permanent, name: Always allow, kind: allow_always }
        - { optionId: reject_once, name: Deny, kind: reject_once }
    expect: allowed
shown:
  permissions: [{ tool: { title: Writing new.txt, kind: edit, diffs: [{ new: "hello\n" }] } }]
