about: Allowing a command once picks neither of the two lasting options that Qwen lists first.
rules: [QWEN-10]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - permission: { toolCallId: call_1, title: touch a.txt (Run a command), kind: execute, rawInput: { command: touch a.txt } }
    params:
      options:
        - { optionId: proceed_always_project, name: "Always Allow in project: touch *", kind: allow_always }
        - { optionId: proceed_always_user, name: "Always Allow for user: touch *", kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    choose: allow_once
    expect: allow_once
