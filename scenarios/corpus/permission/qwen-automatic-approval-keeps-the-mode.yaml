about: Of two allow_once options, an automatic approval takes the one that does not switch the mode.
rules: [POLICY-2, QWEN-10]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
client: { policy: bypass }
steps:
  - permission: { toolCallId: call_1, title: touch a.txt (Run a command), kind: execute, rawInput: { command: touch a.txt } }
    params:
      options:
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: proceed_once_and_switch_to_default, name: Switch mode and allow once, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    expect: { result: { outcome: { optionId: proceed_once } } }
