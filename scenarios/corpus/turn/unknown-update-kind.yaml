about: An update of a kind that the client does not know is passed over quietly.
rules: [EXT-8, BUG-16]
evidence: { report: "https://github.com/dherman/thinkwell/issues/66" }
steps:
  - say: One,
  - update: { sessionUpdate: weather_update, sky: clear, content: { type: text, text: Sunny } }
  - say: " two."
  - permission: Run the tests
    expect: result
shown:
  text: One, two.
  stop: end_turn
  error: null
