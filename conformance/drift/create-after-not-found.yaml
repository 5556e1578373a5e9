about: Writing a new file, for a client that answers the read of a missing one with an error.
providers: [gemini]
client: { provider: generic }
steps:
  - write: { path: new.txt, text: "hello\n" }
  - say: Tried.
