about: A folder does not become an extra root because the workspace links to it or a tool call names it.
rules: [SESS-24]
evidence: spec
files:
  ../other/a.txt: alpha
  shortcut: { link: ../other }
steps:
  - new_session:
    expect: &none { additionalDirectories: { $any_of: [null, []] } }
  - prompt: Look around.
  - update: tool_call
    params: { toolCallId: t1, title: Search, status: completed, locations: [{ path: "${outside}/other/a.txt" }] }
  - new_session:
    expect: *none
