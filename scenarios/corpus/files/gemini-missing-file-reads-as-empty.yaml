about: Gemini reads a file before it creates it, and goes on only if it gets empty content.
rules: [GEMINI-1]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/new.txt" }
    expect: { result: { content: "" } }
  - request: fs/read_text_file
    params: { path: "${workspace}/no/such/folder/new.txt" }
    expect: { result: { content: "" } }
disk:
  new.txt: null
