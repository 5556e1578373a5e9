about: A completed call with a non-zero exit code has failed, and so has a failed one with code zero.
rules: [CARD-6]
evidence: reference
steps:
  - { update: tool_call, params: { toolCallId: c1, title: a, kind: execute, status: completed, rawOutput: { exitCode: 0 } } }
  - { update: tool_call, params: { toolCallId: c2, title: b, kind: execute, status: completed, rawOutput: { exitCode: 2 } } }
  - { update: tool_call, params: { toolCallId: c3, title: c, kind: execute, status: completed, rawOutput: { returncode: -9 } } }
  - { update: tool_call, params: { toolCallId: c4, title: d, kind: execute, status: failed, rawOutput: { exitCode: 0 } } }
  - { update: tool_call, params: { toolCallId: c5, title: e, kind: execute, status: completed, rawOutput: { exitCode: null } } }
shown:
  tools:
    - { outcome: succeeded, exit_code: 0 }
    - { outcome: failed, exit_code: 2 }
    - { outcome: failed, exit_code: -9 }
    - { outcome: failed }
    - { outcome: succeeded, exit_code: null }
