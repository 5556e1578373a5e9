about: An error whose conversation id is empty does not lose the conversation that `init` named.
rules: [AGY-9]
evidence: { report: "https://github.com/quailyquaily/mistermorph" }
providers: ["antigravity:print"]
steps:
  - initialize
  - prompt: Hello.
  - raw: { event: result, result: { conversation_id: "", status: ERROR, response: "", error: The model did not answer. } }
  - respond: session/prompt
  - act: { act: set_mode, mode: plan }
  - act: { act: prompt, text: Try again. }
  - restart
  - initialize
  - await: session/prompt
  - check: ${launch.args | join(' ')}
    expect: { $regex: "--conversation[ =]s1" }
  - say: Hi.
shown:
  turns: [{ status: failed }, { reply: Hi. }]
