about: The same plan twice is one list, and a cancelled item drops out of the next.
rules: [VIBE-22]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - plan: [{ content: Step 1, status: in_progress }, { content: Step 2, status: pending }, { content: Step 3, status: pending }]
  - plan: [{ content: Step 1, status: completed }, { content: Step 2, status: in_progress }]
shown:
  plan: [{ content: Step 1, status: completed }, { content: Step 2, status: in_progress }]
