about: Qwen reads a resource that the prompt links to with no tool call, and inside the workspace that is served.
rules: [QWEN-14, QWEN-16]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
files:
  notes.txt: "alpha\n"
steps:
  - prompt:
      - { type: text, text: Summarise this. }
      - { type: resource_link, name: notes.txt, uri: "file://${workspace}/notes.txt" }
  - request: fs/read_text_file
    params: { path: "${workspace}/notes.txt" }
    expect: { result: { content: "alpha\n" } }
