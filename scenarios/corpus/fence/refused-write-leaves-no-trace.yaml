about: A refused write is an error, and makes neither the file nor its folders.
rules: [FENCE-7, FS-8]
evidence: spec
steps:
  - { request: fs/write_text_file, params: { path: "${outside}/new/deep/a.txt", content: planted }, expect: error }
  - say: It was refused.
disk: { ../new: null }
shown: { reply: It was refused., stop: end_turn }
