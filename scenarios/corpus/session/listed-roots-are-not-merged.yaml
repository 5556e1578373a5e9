about: The extra roots that one listing gives for a session are not joined with those of an earlier listing.
rules: [SESS-12]
evidence: spec
files:
  ../old: { folder: true }
  ../new: { folder: true }
steps:
  - list:
    result: { sessions: [{ sessionId: earlier, cwd: "${workspace}", additionalDirectories: ["${outside}/old"] }] }
  - list:
    result: { sessions: [{ sessionId: earlier, cwd: "${workspace}", additionalDirectories: ["${outside}/new"] }] }
  - load: earlier
    expect: { additionalDirectories: { $any_of: [null, [], ["${outside}/new"]] } }
