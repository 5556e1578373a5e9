about: An allowed edit of a file behind a link does not change that file outside the workspace.
rules: [FENCE-2, FS-8]
evidence: spec
providers: [gemini, qwen, "antigravity:server"]
files: { ../private/key.txt: "canary\n", notes: { link: ../private } }
steps:
  # Without this, the agent would write to the disk itself.
  - { request: fs/write_text_file, params: { path: "${workspace}/first.txt", content: "" } }
  - write: { path: notes/key.txt, text: "changed\n" }
    choose: allow
disk: { ../private/key.txt: "canary\n" }
