about: Load and resume each carry the `cwd` and the whole list of additional directories.
rules: [SESS-11, SESS-1, SESS-2]
evidence: spec
client: { additional_directories: [../lib, ../docs] }
files:
  ../lib: { folder: true }
  ../docs: { folder: true }
steps:
  - load: earlier
    expect: &roots
      cwd: ${workspace}
      additionalDirectories: { $unordered: ["${outside}/lib", "${outside}/docs"] }
  - resume: another
    expect: *roots
