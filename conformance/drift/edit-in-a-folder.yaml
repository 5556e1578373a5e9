about: Editing text that is not ASCII, in a subfolder.
providers: all
files:
  src/größe.txt: "größe\n"
steps:
  - read: src/größe.txt
  - edit: { path: src/größe.txt, old: größe, new: 大きさ }
  - say: Geändert.
