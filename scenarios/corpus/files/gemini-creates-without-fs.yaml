about: A client that offers no file access lets Gemini create a file by itself, and still shows the diff.
rules: [GEMINI-1]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
client:
  capabilities: { terminal: true }
steps:
  - write: { path: new.txt, text: "hello\n" }
shown:
  changes: [{ path: "${workspace}/new.txt", new: "hello\n" }]
disk:
  new.txt: "hello\n"
