about: Accept-edits mode asks about an edit with no path, or with any path that is outside the workspace or in a `.git`.
rules: [POLICY-2, FENCE-12]
evidence: reference
client: { policy: accept-edits, additional_directories: [../lib] }
files:
  ../lib: { folder: true }
  .git: { folder: true }
  out: { link: ../private }
  meta: { link: .git }
  sub/.git: { link: store }
  loop: { link: loop }
steps:
  - each:
      - {}
      - { path: "${workspace}/app/../../x" }
      - { path: "${workspace}2/x" }
      - { path: ../lib/x }
      - { path: out/x }
      - { path: loop/x }
      - { path: a.txt, file_path: ../x }
      - { path: .git/hooks/pre-commit }
      - { path: other/.GIT/config }
      - { path: meta/config }
      - { path: sub/.git/config }
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: edit, rawInput: "${item}" }
        choose: allow_always
        expect: allow_always
