about: A ../ word completes from the project's parent folder, and keeps its lead.
rules: [COMMANDS-5]
evidence: reference
client: { additional_directories: [../library] }
files:
  ../library/book.md: ""
steps:
  - new_session
  - act: { act: complete, text: ../library/b }
shown:
  completions: [../library/book.md]
