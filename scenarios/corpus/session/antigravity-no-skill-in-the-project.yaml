about: The client turns off the tool for which the server would write a skill file into the project.
rules: [AGY-38]
evidence: { report: "https://github.com/raphaeltm/simple-agent-manager" }
providers: ["antigravity:server"]
steps:
  - new_session:
    expect: { _meta: { antigravity: { disabledTools: [run_workflow] } } }
