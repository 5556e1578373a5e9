about: Chunks that arrive in one read with the prompt's response are all in the reply.
rules: [BUG-18, PROMPT-6]
evidence: { report: "https://github.com/PrimeIntellect-ai/verifiers/pull/2262" }
steps:
  - repeat: 20
    steps: [{ say: "${n};" }]
  - end
shown:
  reply: 1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18;19;20;
