about: When the session to reopen is gone, the client warns, opens a new one, and sends it the instructions.
rules: [CHAT-5, CHAT-7]
evidence: reference
client: { reopen: gone, instructions: Be brief. }
steps:
  - initialize:
    steps: [{ act: { act: prompt, text: Hello. } }]
  - await: session/load
    error: { code: -32002, message: No such session }
  - await: session/new
  - await: session/prompt
    expect: { sessionId: s1, prompt: [{ text: "<instructions>\nBe brief.\n</instructions>" }, { text: Hello. }] }
shown:
  warnings: [{ $contains: No such session }]
