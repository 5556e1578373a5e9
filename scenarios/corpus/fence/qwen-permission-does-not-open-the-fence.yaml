about: A file outside the workspace stays out of reach, even after the user has allowed the call.
rules: [QWEN-16, FENCE-13]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
files:
  ../private/key.txt: canary
steps:
  - permission: { toolCallId: call_1, title: key.txt, kind: edit, locations: [{ path: "${outside}/private/key.txt" }] }
  - request: fs/read_text_file
    params: { path: "${outside}/private/key.txt", limit: 1000 }
    expect: error
  - request: fs/write_text_file
    params: { path: "${outside}/private/key.txt", content: changed, _meta: { bom: false } }
    expect: error
