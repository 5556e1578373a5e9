about: The last delta, which comes with `DONE`, is kept, and the result's copy of the text is not shown again.
rules: [AGY-7]
evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
providers: ["antigravity:print"]
steps:
  - raw: { event: step_update, step_update: { conversation_id: s1, step_index: 1, state: ACTIVE, step_type: agent_response, text_delta: On } }
  - raw: { event: step_update, step_update: { conversation_id: s1, step_index: 1, state: DONE, step_type: agent_response, text_delta: " it.\n" } }
  - raw: { event: result, result: { conversation_id: s1, status: SUCCESS, response: "On it.\n" } }
  - respond: session/prompt
shown:
  text: { $regex: '^On it\.\n?$' }
