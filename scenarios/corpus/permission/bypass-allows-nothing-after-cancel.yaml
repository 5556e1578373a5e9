about: A permission that arrives after the user has cancelled is not granted by the mode.
rules: [POLICY-2, CANCEL-2]
evidence: reference
client: { policy: bypass }
steps:
  - prompt: Clean up.
  - cancel
  - { permission: Delete the build folder, expect: cancelled }
