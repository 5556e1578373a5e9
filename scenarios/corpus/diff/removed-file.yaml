about: A deleted file is shown as deleted, with its last text and none of the agent's markers.
rules: [DIFF-6, DIFF-4]
evidence: reference
providers: [generic, cursor]
files:
  old.txt: "one\ntwo\n"
steps:
  - remove: old.txt
shown:
  changes: [{ change: deleted, old: "one\ntwo\n", new: "" }]
