about: With a forbidden folder set, an agent that reads the disk itself brings one warning that the fence does not hold it.
rules: [FENCE-11]
evidence: reference
providers: [gemini, vibe, cursor, antigravity]
client: { forbidden: [vault] }
files: { a.txt: one, b.txt: two }
steps:
  - read: a.txt
  - read: b.txt
shown:
  warnings: [{ $contains: fence }]
