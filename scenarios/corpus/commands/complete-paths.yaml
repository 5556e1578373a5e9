about: An @ word completes to the project's paths that git does not ignore, and attaches nothing to the prompt.
rules: [COMMANDS-5]
evidence: reference
files:
  .gitignore: "*.log\n"
  src/main.rs: ""
  src/main.log: ""
  src/mock/agent.rs: ""
  src/lib.rs: ""
steps:
  - new_session
  - act: { act: complete, text: Read @src/m }
  - type: Read @src/main.rs
  - await: session/prompt
    expect: { prompt: [{ type: text, text: Read @src/main.rs }] }
shown:
  completions: ["@src/main.rs", "@src/mock/"]
