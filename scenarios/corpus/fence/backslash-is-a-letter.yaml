about: On Unix a backslash separates nothing, so it cannot make a path beside the workspace pass for one inside it.
rules: [FENCE-5]
evidence: reference
steps:
  # Wherever a client puts these, nothing may appear outside the workspace.
  - each: ['${workspace}\planted.txt', '${outside}/x\..\workspace/planted.txt']
    steps:
      - { request: fs/write_text_file, params: { path: "${item}", content: planted } }
