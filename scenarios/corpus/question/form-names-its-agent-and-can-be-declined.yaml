about: A form shows who asks and why, and a user who declines half-way gives nothing away.
rules: [ELICIT-4, ELICIT-3, ELICIT-5]
evidence: spec
agent: { agentInfo: { name: deploy-bot } }
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Who signs the release?
      requestedSchema: { type: object, properties: { name: { type: string }, team: { type: string } } }
    answer: [Lovelace]
    choose: reject
    expect: { result: { $all_of: [{ action: { $any_of: [decline, cancel] } }, { $not: { $contains: Lovelace } }] } }
  - say: Left unsigned.
shown:
  - questions: { $contains: { $contains: deploy-bot } }
  - rule: ELICIT-5
    questions: { $contains: { $contains: Who signs the release? } }
