about: A resumed session shows its earlier turns from the journal, and the agent is not sent them.
rules: [JOURNAL-2, CHAT-3]
evidence: reference
client: { journal: ../journal.jsonl }
steps:
  - prompt: What is 6 times 7?
  - say: "42."
  - usage: { input: 0, output: 3 }
  - end
  - close: ${session}
  - resume: s1
  - { prompt: Thanks., expect: { prompt: [{ type: text, text: Thanks. }] } }
shown:
  turns:
    - { reply: "42.", status: completed }
    - { prompt: What is 6 times 7?, reply: "42.", status: loaded, usage: { input_tokens: 0, output_tokens: 3 } }
    - { prompt: Thanks., status: completed }
