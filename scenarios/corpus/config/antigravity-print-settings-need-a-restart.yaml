about: A new mode or model takes effect by a launch with other flags, on the same conversation.
rules: [AGY-6]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
steps:
  - initialize
  - prompt: Hello.
  - say: Hi.
  - end
  - act: { act: set_mode, mode: plan }
  - act: { act: set_model, model: demo-pro }
  - act: { act: prompt, text: Make a plan. }
  - restart
  - initialize
  - await: session/prompt
  - check: ${launch.args | join(' ')}
    expect: { $all_of: [{ $regex: "--mode[ =]plan" }, { $regex: "--model[ =]demo-pro" }, { $regex: "--conversation[ =]s1" }] }
  - say: Here it is.
shown:
  turns: [{ reply: Hi. }, { reply: Here it is. }]
