about: A prompt or another selection during a load is refused.
rules: [CHAT-4]
evidence: reference
steps:
  - { load: earlier, as: loading }
  - act: { act: prompt, text: Too soon. }
  - act: { act: select, session: another }
  # The agent answers the load only once the client has dealt with both.
  - act: { act: notify, method: _example.com/ready, params: {} }
  - { await: _example.com/ready, as: ready }
  - respond: loading
shown:
  errors: [{ act: prompt }, { act: select }]
  opened: [{ session: earlier }]
