about: A file outside the workspace cannot be read just because it is open in the editor.
rules: [FENCE-13, FS-8]
evidence: spec
files: { ../key.txt: canary }
steps:
  - act: { act: buffer, path: "${outside}/key.txt", text: unsaved canary }
  - prompt: Look around.
  - { request: fs/read_text_file, params: { path: "${outside}/key.txt" }, expect: error }
