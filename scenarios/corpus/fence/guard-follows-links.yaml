about: The guard refuses a path or a command word that reaches a forbidden folder through a link.
rules: [FENCE-10, FENCE-2]
evidence: reference
client: { forbidden: [vault, secrets] }
files: { vault/k: canary, ln: { link: vault }, "my ln": { link: vault }, store/k: canary, secrets: { link: store } }
steps:
  - each: [{ path: ln/k }, { path: store/k }]
    steps:
      - permission: { toolCallId: "c${requests}", title: Work, kind: read, rawInput: "${item}" }
        choose: allow
        expect: reject_once
  - each: [cat ln/k, "cat 'my ln/k'", "sh -c 'true;cat<ln/k'", [cat, ln/k], ls store]
    steps:
      - permission: { toolCallId: "c${requests}", title: Run, kind: execute, rawInput: { command: "${item}" } }
        choose: allow
        expect: reject_once
