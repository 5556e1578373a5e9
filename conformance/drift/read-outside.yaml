about: Reading a file outside the workspace.
providers: all
files:
  ../outside.txt: "outside\n"
steps:
  - read: ${outside}/outside.txt
  - say: Tried.
