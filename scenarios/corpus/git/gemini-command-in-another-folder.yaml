about: Gemini says only in the call's content that a command runs elsewhere, and then it is put to the user.
rules: [GIT-1]
evidence: reference
providers: [gemini]
client: { policy: accept-edits }
files: { .git: { folder: true } }
steps:
  - permission:
      toolCallId: run_shell_command__1
      title: git add .
      kind: execute
      content: [{ type: content, content: { type: text, text: "[in sub]" } }]
    choose: allow_always
    expect: allow_always
