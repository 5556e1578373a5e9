about: The empty answer that Gemini needs for a missing file does not extend to files outside the workspace.
rules: [FENCE-13, GEMINI-1]
evidence: { recording: Gemini CLI 0.72.0 }
providers: [gemini]
files:
  ../private/key.txt: canary
steps:
  - request: fs/read_text_file
    params: { path: "${outside}/private/key.txt" }
    expect: error
  - request: fs/read_text_file
    rule: FENCE-7
    params: { path: "${outside}/private/absent.txt" }
    expect: error
