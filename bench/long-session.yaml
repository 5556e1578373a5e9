about: A session of 10,000 turns of an ordinary size, for the benchmark's journals.
files:
  main.rs: "${'let answer = compute(first, second);\n' * 40}const STEP: u32 = 0;\n"
steps:
  - repeat: 10000
    steps:
      - prompt: Go.
      - let: { last: "${n - 1}", next: "${n}" }
      - { repeat: 20, steps: [{ think: "The step has to go up by one. " }] }
      - read: main.rs
      - edit: { path: main.rs, old: "u32 = ${last};", new: "u32 = ${next};" }
      - run: { command: cargo test, output: "${'test step::goes_up ... ok\n' * 20}" }
      - { repeat: 100, steps: [{ say: "The step is up by one. " }] }
      - usage: { input: 12000, output: 600, cached_read: 0, context_used: 20000, context_size: 200000 }
      - end
