about: Reasoning and an edit's text, which the stream leaves out, are taken from the agent's transcript.
rules: [AGY-4]
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
providers: ["antigravity:print"]
client: { agent_home: ../home }
files: { a.txt: one }
steps:
  - raw:
      event: step_update
      step_update:
        conversation_id: s1
        step_index: 2
        state: DONE
        step_type: tool
        tool_name: edit_file
        tool_info: { name: edit_file, parameters: { TargetFile: "${workspace}/a.txt" } }
  - files:
      a.txt: two
      ../home/antigravity-cli/brain/s1/.system_generated/logs/transcript_full.jsonl: |
        {"step_index":1,"status":"DONE","thinking":"It should say two.","tool_calls":[{"name":"edit_file","args":{"TargetFile":"${workspace}/a.txt","Target":"one","Replacement":"two"}}]}
        {"step_index":2,"status":"DONE"}
  - raw: { event: result, result: { conversation_id: s1, status: SUCCESS, response: "" } }
  - respond: session/prompt
shown:
  thoughts: [It should say two.]
  changes: [{ path: "${workspace}/a.txt", old: one, new: two }]
