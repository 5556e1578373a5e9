about: After Gemini's plan is approved with "always", edits in the workspace pass unasked.
rules: [POLICY-6]
evidence: reference
providers: [gemini]
client: { policy: plan }
steps:
  - permission: { toolCallId: exit_plan_mode__1, title: "Requesting plan approval for: plan.md", kind: other }
    choose: allow_always
  - each: [edit]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: "${item}", rawInput: { path: a.txt } }
        choose: reject
        expect: allow_once
shown:
  permissions: [{ plan: { $contains: plan.md } }]
