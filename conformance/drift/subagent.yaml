about: A task for a subagent.
providers: [qwen]
steps:
  - delegate: { task: Count the files, reply: Three. }
  - say: Counted.
