about: Qwen ends a cancelled turn without waiting for an open permission, which is answered all the same.
rules: [QWEN-18]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: Make a.txt.
  - permission: { toolCallId: call_1, title: touch a.txt (Run a command), kind: execute }
    params:
      options:
        - { optionId: proceed_always_project, name: "Always Allow in project: touch *", kind: allow_always }
        - { optionId: proceed_always_user, name: "Always Allow for user: touch *", kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    as: asked
    choose: nothing
  - cancel
  - end: cancelled
  - wait: asked
    expect: cancelled
  - prompt: Never mind.
  - say: All right.
shown:
  turns: [{ stop: cancelled }, { reply: All right. }]
