about: Gemini asks again after a refusal, and that request is answered too.
rules: [GEMINI-10]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - permission: { toolCallId: run_shell_command__run_shell_command_1_0, title: touch a.txt, kind: execute }
    params:
      options:
        - { optionId: proceed_always, name: Allow for this session, kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    choose: reject
    expect: rejected
  - update: tool_call_update
    params: { toolCallId: run_shell_command__run_shell_command_1_0, status: failed }
  - permission: { toolCallId: run_shell_command__run_shell_command_2_0, title: touch b.txt, kind: execute }
    params:
      options:
        - { optionId: proceed_always, name: Allow for this session, kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    choose: reject
    expect: rejected
