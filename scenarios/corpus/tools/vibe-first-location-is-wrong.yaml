about: A first location that names a missing file does no harm, and the last update corrects it.
rules: [VIBE-17]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
files:
  notes.txt: "beta\n"
steps:
  - update: tool_call
    params: { toolCallId: effect-1, title: Editing notes.txt, kind: edit, status: in_progress, locations: [{ path: "${outside}/launch/notes.txt" }] }
  - update: tool_call_update
    params: { toolCallId: effect-1, status: completed, locations: [{ path: "${workspace}/notes.txt" }] }
shown:
  tools: [{ status: completed, locations: ["${workspace}/notes.txt"] }]
