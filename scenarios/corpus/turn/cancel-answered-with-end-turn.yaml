about: A turn that the user cancelled counts as cancelled, though the agent says `end_turn`.
rules: [BUG-21]
evidence: { report: "https://github.com/github/copilot-cli/issues/4561" }
steps:
  - prompt: Write a long story.
  - cancel
  - end: end_turn
  - prompt: A short one, then.
  - say: The end.
shown:
  turns: [{ status: cancelled }, { status: completed, reply: The end. }]
