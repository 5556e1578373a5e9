about: Of Qwen's two `allow_once` options, automatic approval picks the one that does not also switch the mode.
rules: [POLICY-2, QWEN-10]
evidence: reference
providers: [qwen]
client: { policy: bypass }
steps:
  - permission: Run the tests
    params:
      options:
        - { optionId: proceed_once_and_switch_to_default, name: Allow and switch, kind: allow_once }
        - { optionId: proceed_once, name: Allow, kind: allow_once }
        - { optionId: cancel, name: Reject, kind: reject_once }
    choose: reject
    expect: { result: { outcome: { optionId: proceed_once } } }
