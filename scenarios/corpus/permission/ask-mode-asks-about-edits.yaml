about: In ask mode an edit inside the workspace is put to the user, whatever the agent.
rules: [POLICY-2]
evidence: reference
providers: [generic, gemini, vibe]
client: { policy: ask }
files: { a.txt: "old\n" }
steps:
  - edit: { path: a.txt, old: old, new: new }
    choose: allow
shown: { permissions: [{ tool: { kind: edit } }] }
