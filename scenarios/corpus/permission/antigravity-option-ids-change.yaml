about: An automatic approval goes by the option's kind, whatever its id is in this version.
rules: [AGY-18, POLICY-4]
evidence: { report: "https://github.com/ugurboz/openchef" }
providers: [antigravity]
client: { policy: bypass }
steps:
  - permission: { toolCallId: c1, title: make check, kind: execute }
    params:
      options: [{ optionId: deny, name: Deny, kind: reject_once }, { optionId: allow, name: Allow, kind: allow_once }]
    expect: allowed
  - permission: { toolCallId: c2, title: make docs, kind: execute }
    params:
      options: [{ optionId: "1", name: Deny, kind: reject_once }, { optionId: "2", name: Allow, kind: allow_once }]
    expect: allowed
