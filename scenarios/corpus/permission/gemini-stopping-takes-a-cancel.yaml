about: A `cancelled` outcome alone does not stop Gemini, so the user's cancel brings both it and session/cancel.
rules: [GEMINI-10, GEMINI-11]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - prompt: Make a.txt.
  - permission: { toolCallId: run_shell_command__run_shell_command_1_0, title: touch a.txt, kind: execute }
    params:
      options:
        - { optionId: proceed_always, name: Allow for this session, kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    as: asked
    choose: nothing
  - cancel
  - wait: asked
    rule: GEMINI-11
    expect: cancelled
  - update: tool_call_update
    params: { toolCallId: run_shell_command__run_shell_command_1_0, status: failed }
  - prompt: Never mind.
  - say: All right.
shown:
  turns: [{ stop: cancelled }, { reply: All right. }]
