about: The additional directories name no folder twice, and not the workspace.
rules: [SESS-25]
evidence: spec
client: { additional_directories: [../lib, ., ../lib] }
files:
  ../lib: { folder: true }
steps:
  - new_session
