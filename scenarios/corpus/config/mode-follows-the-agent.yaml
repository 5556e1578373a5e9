about: A mode that the agent enters by itself is shown, in each agent's way of saying so, and adds nothing to the reply.
rules: [POLICY-5]
evidence: reference
providers: [generic, gemini, qwen]
steps:
  - say: Planning.
  - mode: plan
shown: { state: { mode: plan }, text: Planning. }
