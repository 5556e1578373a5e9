about: Under accept-edits the agent is put in the mode in which it asks, and the client approves edits itself.
rules: [AGY-23]
evidence: { report: "https://github.com/ugurboz/openchef" }
providers: [antigravity, "antigravity:server"]
client: { policy: accept-edits }
session:
  configOptions: null
  modes:
    currentModeId: ${'auto_edit' if 'server' in provider else 'accept-edits'}
steps:
  - new_session
  - await: session/set_mode
    expect: { modeId: default }
  - prompt: Fix it.
  - permission: { toolCallId: c1, title: Edit a.txt, kind: edit, rawInput: { TargetFile: "${workspace}/a.txt" } }
    expect: allow_once
shown:
  state: { mode: default }
  permissions: []
