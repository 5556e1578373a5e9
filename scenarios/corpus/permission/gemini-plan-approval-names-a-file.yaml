about: A plan's approval only names a file and offers no lasting option, and the user can still give it.
rules: [GEMINI-21, GEMINI-9, POLICY-6]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - update: tool_call
    params:
      toolCallId: write_file__write_file_1_0
      title: Writing to plan.md
      kind: edit
      status: completed
      content: [{ type: diff, path: "${outside}/plans/plan.md", oldText: "", newText: "1. Write it\n", _meta: { kind: add } }]
  - permission:
      toolCallId: exit_plan_mode__exit_plan_mode_2_0
      title: "Requesting plan approval for: ${outside}/plans/plan.md"
      kind: other
    params:
      options:
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    choose: allow
    expect: allow_once
shown:
  rule: POLICY-6
  permissions: [{ plan: "1. Write it\n" }]
