about: After a shell command Qwen is slow to exit, and the client does not wait for ever.
rules: [QWEN-29]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
client:
  timers: { exit: 20 }
steps:
  - run: touch a.txt
  - linger
  - say: Done.
shown:
  reply: Done.
