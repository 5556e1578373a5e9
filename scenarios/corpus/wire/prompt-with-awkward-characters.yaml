about: A prompt with line breaks, quotes and letters outside ASCII goes out as one line of UTF-8.
rules: [WIRE-1, WIRE-2, WIRE-3]
evidence: spec
steps:
  - prompt: "Translate:\n\t\"naïve\" \\ 5 € 日本語 🙂\nThanks."
  - say: Done.
