about: A bad key, a quota and an unknown stop reason each end the turn as what they are, and a plain refusal stays one.
rules: [AGY-34]
evidence: { report: "https://github.com/raphaeltm/simple-agent-manager" }
providers: ["antigravity:server"]
steps:
  - prompt: Fix it.
  - say: API key not valid. Please pass a valid API key.
  - prompt: Try again.
  - say: Quota exceeded for this project.
  - end: refusal
  - prompt: Once more.
  - say: The run broke off.
  - end:
    result: { stopReason: error }
  - prompt: Do something else.
  - say: I will not do that.
  - end: refusal
  - prompt: What did the log say?
  - say: It said API key not valid.
shown:
  turns: [{ status: failed }, { status: limited }, { status: failed, stop: error }, { status: refused }, { status: completed }]
