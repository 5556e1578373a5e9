about: 200,000 chunks all arrive, in order.
rules: [PROMPT-6]
evidence: spec
steps:
  - repeat: 200000
    steps:
      - say: "${n} "
shown:
  # 9 numbers of one digit, 90 of two and so on, each with a space.
  reply: { $length: 1288895, $contains: " 99999 100000 100001 " }
