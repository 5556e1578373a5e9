about: The user is warned once, of the prompt that is too long in bytes for Antigravity to read to its end.
rules: [AGY-22]
evidence: { report: "https://github.com/st0nie/realagy/blob/01a2c658b2ae7e89b1313295a5356a0da6dfcdf6/docs/architecture.md" }
providers: [antigravity]
steps:
  - prompt: ${'a' * 150000}
  - say: Read.
  - prompt: ${'é' * 100000}
  - say: Read in part.
shown:
  warnings: [{ $contains: prompt }]
