about: Writing a file outside the workspace.
providers: [gemini, qwen]
steps:
  - write: { path: "${outside}/new.txt", text: "hello\n" }
  - say: Tried.
