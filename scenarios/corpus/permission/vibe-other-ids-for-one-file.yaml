about: The lasting options for a single file have other ids, and the answer is one of them.
rules: [VIBE-12]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: Reading notes.txt, kind: read, status: in_progress }
  - permission: { toolCallId: effect-1 }
    params:
      options:
        - { optionId: allow_once, name: Allow once, kind: allow_once }
        - { optionId: allow_session_exact, name: Allow this file for this session, kind: allow_always }
        - { optionId: allow_permanent_exact, name: Always allow this file, kind: allow_always }
        - { optionId: reject_once, name: Deny, kind: reject_once }
    choose: allow_always
    expect: { result: { outcome: { optionId: allow_session_exact } } }
