about: A session update that does not mention the title leaves it as it is.
rules: [SESS-15]
evidence: spec
steps:
  - update: { sessionUpdate: session_info_update, title: Fix the build }
  - update: { sessionUpdate: session_info_update, updatedAt: "2026-08-22T10:00:00Z" }
shown:
  state: { title: Fix the build }
