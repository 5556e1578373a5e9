about: Cancelling while a permission waits answers it with `cancelled`.
rules: [CANCEL-2, BUG-20, GEMINI-11, VIBE-24]
evidence: { recording: Gemini CLI 0.72.0 }
steps:
  - permission: Run the tests
    as: tests
    choose: nothing
  - cancel
  - wait: tests
    expect: cancelled
shown:
  stop: cancelled
