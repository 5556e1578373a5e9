about: A prompt typed during a turn is held back until the turn ends, since Cursor would cancel the turn for it.
rules: [CURSOR-23, CHAT-6]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - prompt: Run the checks.
  - permission: { toolCallId: c1, title: "`make check`", kind: execute }
    as: checks
    choose: nothing
  - act: { act: prompt, text: Then commit. }
  - choose: allow
  - wait: checks
    expect: allowed
  - say: They pass.
  - end
  - await: session/prompt
    rule: CHAT-6
    expect: { prompt: [{ text: Then commit. }] }
  - say: Committed.
shown:
  - turns: { $contains: { reply: They pass., stop: end_turn } }
  - rule: CHAT-6
    reply: Committed.
