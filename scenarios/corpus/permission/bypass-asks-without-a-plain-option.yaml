about: With no `allow_once` option, or with two, the client leaves the choice to the user even in bypass mode.
rules: [POLICY-2, POLICY-4]
evidence: reference
client: { policy: bypass }
steps:
  - each:
      - [{ optionId: a, name: Always, kind: allow_always }]
      - [{ optionId: a, name: Go and stop asking, kind: allow_once }, { optionId: b, name: Go, kind: allow_once }]
    steps:
      - permission: Run the tests
        params: { options: "${item + [{'optionId': 'stop', 'name': 'Stop', 'kind': 'reject_once'}]}" }
        choose: reject
        expect: reject_once
