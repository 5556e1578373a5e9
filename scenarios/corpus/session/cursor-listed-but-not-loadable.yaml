about: The client stays usable when a listed session cannot be loaded.
rules: [CURSOR-29, CHAT-5]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - list:
    result: { sessions: [{ sessionId: unused, cwd: "${workspace}", updatedAt: "2026-10-14T09:00:00Z" }] }
  - load: unused
    error: { code: -32602, message: Invalid params, data: { message: Session "unused" not found } }
  - new_session
  - prompt: Hello.
  - say: Hi.
shown:
  reply: Hi.
