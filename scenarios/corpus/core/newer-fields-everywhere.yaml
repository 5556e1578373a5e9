about: "`_meta` and fields from a later release, on any object, change nothing."
rules: [EXT-5]
evidence: spec
agent:
  region: north
  _meta: { build: [1, { a: true }] }
  agentCapabilities: { telepathy: {}, promptCapabilities: { video: true } }
session: { expiresIn: 60, _meta: { shard: 3 } }
steps:
  - notify: session/update
    params:
      sequence: 1
      _meta: { a: 1 }
      update:
        sessionUpdate: agent_message_chunk
        tone: warm
        _meta: { b: [] }
        content: { type: text, text: Hi., language: en, _meta: { c: {} } }
  - permission: { toolCallId: t1, title: Run the tests, risk: low, _meta: { d: 1 } }
    params:
      deadline: 30
      options:
        - { optionId: go, name: Allow, kind: allow_once, shortcut: a, _meta: { e: 1 } }
        - { optionId: stop, name: Reject, kind: reject_once }
    expect: result
  - end:
    result: { elapsed: 12, _meta: { f: 1 } }
shown:
  text: Hi.
  stop: end_turn
