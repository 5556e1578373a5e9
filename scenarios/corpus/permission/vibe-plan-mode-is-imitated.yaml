about: Vibe has no plan mode, so the client asks for a plan, refuses writes, offers the reply and then has it carried out.
rules: [POLICY-6]
evidence: reference
providers: [vibe]
client: { policy: plan }
files: { a.txt: "old\n" }
steps:
  - prompt: Fix it.
    expect: { prompt: [{ text: { $regex: "(?i)plan" } }, { text: Fix it. }] }
  - { edit: { path: a.txt, old: old, new: new }, choose: allow, expect: reject_once }
  - { request: fs/write_text_file, params: { path: "${workspace}/a.txt", content: early }, expect: error }
  - { run: ls, choose: allow, expect: allowed }
  - say: 1. Edit a.txt
  - end
  - choose: accept
  - await: session/prompt
    expect: { prompt: { $length: 1 } }
  - { edit: { path: a.txt, old: old, new: new }, choose: allow, expect: allowed }
shown:
  permissions: [{ tool: { kind: execute } }, { plan: 1. Edit a.txt }, { tool: { kind: edit } }]
disk: { a.txt: "new\n" }
