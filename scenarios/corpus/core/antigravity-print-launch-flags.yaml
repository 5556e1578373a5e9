about: Print mode is launched with an empty value for `-p`, and is always told its mode.
rules: [AGY-1, AGY-12]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
steps:
  - prompt: Hello.
  - check: ${launch.args | join('|')}
    expect: { $regex: '(^|\|)(-p=|-p\|)(\||$)' }
  - check: ${launch.args | join(' ')}
    rule: AGY-12
    expect: { $regex: "--mode[ =](plan|accept-edits|auto)" }
  - say: Hi.
shown:
  reply: Hi.
