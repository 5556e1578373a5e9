about: A session update with a null title takes the title away.
rules: [SESS-15]
evidence: spec
steps:
  - update: { sessionUpdate: session_info_update, title: Fix the build }
  - update: { sessionUpdate: session_info_update, title: null }
shown:
  state: { $not: { title: Fix the build } }
