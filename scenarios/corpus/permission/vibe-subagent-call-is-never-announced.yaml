about: A subagent's request names a call that was never announced, and is still put to the user with its options.
rules: [VIBE-39]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - delegate: { task: Make a.txt, reply: Done. }
  - permission: { toolCallId: effect-child }
    params:
      options:
        - { optionId: allow_once, name: Allow once, kind: allow_once }
        - { optionId: allow_always, name: Allow for this session, kind: allow_always }
        - { optionId: allow_always_permanent, name: Always allow, kind: allow_always }
        - { optionId: reject_once, name: Deny, kind: reject_once }
    expect: allowed
shown:
  permissions: [{ options: { $contains: { name: Allow for this session } } }]
