about: A write that ends `DONE` and is listed in `denied_actions` is no success and no change.
rules: [AGY-3]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
steps:
  - run: { command: ls, output: a.txt }
  - raw:
      event: step_update
      step_update:
        conversation_id: s1
        step_index: 2
        state: DONE
        step_type: tool
        tool_name: write_to_file
        tool_info: { name: write_to_file, parameters: { TargetFile: "${workspace}/new.txt", CodeContent: hello } }
  - raw:
      event: result
      result: { conversation_id: s1, status: SUCCESS, response: "", denied_actions: [{ action: write_file, display_name: Write }] }
  - respond: session/prompt
shown:
  tools: [{ outcome: succeeded }, { outcome: { $any_of: [refused, failed] } }]
  changes: []
