about: Where the agent cannot load, choosing a session resumes it.
rules: [CHAT-4, CHAT-2, SESS-4]
evidence: reference
agent:
  agentCapabilities: { loadSession: false }
steps:
  - new_session
  - act: { act: select, session: earlier }
  - { await: session/resume, expect: { sessionId: earlier, cwd: "${workspace}", mcpServers: [] } }
  - { prompt: Hello., expect: { sessionId: earlier } }
shown:
  opened: [{ how: new }, { how: resumed }]
