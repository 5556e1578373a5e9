about: Additional directories are not sent to an agent that does not advertise them.
rules: [SESS-10, INIT-9]
evidence: spec
client: { additional_directories: [../lib] }
agent:
  agentCapabilities: { sessionCapabilities: { additionalDirectories: null } }
files:
  ../lib: { folder: true }
steps:
  - new_session
  - load: earlier
