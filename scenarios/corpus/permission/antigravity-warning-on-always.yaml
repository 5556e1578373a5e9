about: The warning that Antigravity attaches to an option is shown with that option.
rules: [AGY-29]
evidence: { report: "https://github.com/k4han/k41-agent" }
providers: ["antigravity:server"]
steps:
  - permission: { toolCallId: c1, title: make check, kind: execute }
    params:
      options:
        - { optionId: allow, name: Allow, kind: allow_once }
        - optionId: allow_always
          name: Always allow
          kind: allow_always
          _meta: { agy.security.warning: { title: Take care, message: Any make target could then run. } }
shown:
  permissions: [{ options: [{ warning: null }, { warning: "Take care: Any make target could then run." }] }]
