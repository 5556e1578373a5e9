about: With no rawInput, the user who is asked about a command sees it from the call's title.
rules: [GEMINI-6, CARD-1]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - permission:
      toolCallId: run_shell_command__run_shell_command_1_0
      title: touch a.txt
      kind: execute
      status: pending
      content: [{ type: content, content: { type: text, text: "[current working directory ${workspace}] (Run a command)" } }]
      locations: []
    params:
      options:
        - { optionId: proceed_always, name: Allow for this session, kind: allow_always }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    expect: allowed
shown:
  - permissions: [{ tool: { title: touch a.txt, kind: execute } }]
  - rule: CARD-1
    tools: [{ name: Bash, input: touch a.txt }]
