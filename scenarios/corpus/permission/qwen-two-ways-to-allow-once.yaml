about: Qwen's plan is shown, the second of two allow_once options can be picked, and the mode follows.
rules: [QWEN-11, QWEN-10]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
session:
  modes: { currentModeId: plan }
  configOptions: null
steps:
  - permission:
      toolCallId: call_1
      title: "Plan:"
      kind: switch_mode
      content: [{ type: content, content: { type: text, text: "1. Write it\n2. Test it" } }]
      rawInput: { plan: "1. Write it\n2. Test it" }
    params:
      options:
        - { optionId: restore_previous, name: Restore the previous mode, kind: allow_once }
        - { optionId: proceed_always, name: Accept edits, kind: allow_always }
        - { optionId: proceed_once, name: Approve each edit, kind: allow_once }
        - { optionId: cancel, name: Keep planning, kind: reject_once }
    choose: proceed_once
    expect: { result: { outcome: { optionId: proceed_once } } }
  - update: current_mode_update
    params: { currentModeId: default }
  - notify: qwen/notify/session/mode-update
    params: { v: 1, sessionId: "${session}", currentModeId: default, legacyFrameSent: true }
shown:
  permissions: [{ $all_of: [{ $contains: 2. Test it }, { options: { $length: 4 } }] }]
  state: { mode: default }
