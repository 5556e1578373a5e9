about: Two open permissions that share a call id are told apart by their request ids.
rules: [BUG-24]
evidence: { report: "https://github.com/iOfficeAI/AionUi/pull/1614" }
steps:
  - { permission: { toolCallId: shell-permission, title: Run the tests }, background: true, expect: allowed }
  - { permission: { toolCallId: shell-permission, title: Run the linter }, expect: allowed }
