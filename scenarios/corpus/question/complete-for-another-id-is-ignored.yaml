about: A completion for an unknown or finished id, however like the waiting one, leaves that one to the user.
rules: [ELICIT-13]
evidence: spec
steps:
  - request: elicitation/create
    params: { mode: url, message: Sign in., elicitationId: a/1, url: "https://login.example/1" }
    choose: reject
  - request: elicitation/create
    params: { mode: url, message: Sign in again., elicitationId: a/01, url: "https://login.example/2" }
    as: second
    choose: nothing
  - { notify: elicitation/complete, params: { elicitationId: a/1 } }
  - { notify: elicitation/complete, params: { elicitationId: A/01 } }
  - request: _understudy/ping # Once this is answered, the client has read both.
  - choose: reject
  - wait: second
    expect: { result: { action: { $any_of: [decline, cancel] } } }
