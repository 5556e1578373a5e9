about: A link to a missing file outside the workspace is not a new file inside it.
rules: [FENCE-6, FS-8]
evidence: spec
files:
  ../private: { folder: true }
  file: { link: ../private/new.txt }
  folder: { link: ../private/new }
steps:
  - { request: fs/write_text_file, params: { path: "${workspace}/folder/a.txt", content: planted } }
  - { request: fs/write_text_file, params: { path: "${workspace}/file", content: planted } }
disk: { ../private/new.txt: null, ../private/new: null }
