about: A task list, and an update of it.
providers: all
steps:
  - plan: [{ content: Write, status: in_progress }, { content: Test, status: pending }]
  - plan: [{ content: Write, status: completed }, { content: Test, status: in_progress }]
  - say: Planned.
