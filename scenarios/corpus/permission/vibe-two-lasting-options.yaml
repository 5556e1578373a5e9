about: Both lasting options are offered by name, and the agent gets the one that the user picks.
rules: [VIBE-11]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - run: touch a.txt
    choose: allow_always_permanent
    expect: { result: { outcome: { optionId: allow_always_permanent } } }
  - run: mkdir b
    choose: allow_always
    expect: { result: { outcome: { optionId: allow_always } } }
shown:
  - permissions:
      $contains:
        options: { $all_of: [{ $contains: { name: Allow for remainder of this session } }, { $contains: { name: Always allow } }] }
  - rule: POLICY-2
    permissions: [{ options: { $contains: { grants: [touch *] } } }, { options: { $contains: { grants: [mkdir *] } } }]
