about: A refusal allows nothing, though Gemini has no reject_always and its reject option has the id `cancel`.
rules: [GEMINI-9, GEMINI-10]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - permission: { toolCallId: run_shell_command__run_shell_command_1_0, title: touch a.txt, kind: execute }
    params:
      options:
        - { optionId: proceed_always, name: Allow for this session, kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    as: asked
    choose: reject
    expect: rejected
  - check: ${asked.result}
    rule: POLICY-4
    expect: { outcome: { outcome: selected, optionId: cancel } }
