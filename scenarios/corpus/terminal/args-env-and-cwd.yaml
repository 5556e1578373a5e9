about: A command gets its arguments one for one, its variables and its folder.
rules: [TERM-2, TERM-7]
evidence: spec
files:
  sub/marker: in-sub
  show.sh: printf '[%s]' "$@" "$GREETING" "$(cat marker)"
steps:
  - request: terminal/create
    params:
      command: sh
      args: ["${workspace}/show.sh", two words, "", "$HOME", "*", "a;b"]
      env: [{ name: GREETING, value: "é = 1" }]
      cwd: ${workspace}/sub
  - request: terminal/wait_for_exit
    rule: TERM-7
    expect: { result: { exitCode: 0 } }
  - request: terminal/output
    expect: { result: { output: { $contains: "[two words][][$HOME][*][a;b][é = 1][in-sub]" } } }
  - request: terminal/release
