about: Stderr from before the handshake on, and a line that is no message, are kept as labelled diagnostics and out of the reply.
rules: [JOURNAL-4]
evidence: reference
steps:
  - stderr: "Loading settings\n"
  - initialize
  - prompt: Hello.
  - raw: "debug: thinking\n"
  - say: Hi.
shown:
  text: Hi.
  diagnostics:
    $all_of:
      - $contains: { source: stderr, text: { $contains: Loading settings } }
      - $contains: { source: stdout, text: { $contains: "debug: thinking" } }
