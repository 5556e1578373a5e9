title: Diffs
evidence: reference
rules:
  1:
    level: compat
    rule: Every diff in a tool call is kept. An `oldText` that is null or absent means a new file, and an empty one means an existing empty file.
    fix: Keep each `diff` item in a call's `content`, not just the first, and keep a null `oldText` apart from an empty one.
  2:
    level: reference
    rule: A diff is shown as unified hunks with three lines of context, split where changes are far apart. Changed line ends show; equal texts give no hunk.
  3:
    level: reference
    rule: A diff from a call's start or its permission request stays with the result. Without one, it is made from the file write or from rawInput.content.
  4:
    level: compat
    rule: A diff with empty `newText` means an emptied file. It shows as a deletion only if the call's kind is delete or it has Cursor's marker.
  5:
    level: reference
    rule: Within a turn, edits to a file combine when one starts from the other's result, and are otherwise numbered revisions. Only a repeat within one call is dropped.
  6:
    level: reference
    rule: A turn's change count is the number of distinct paths with diffs, leaving out failed and refused calls. Its diffs open read-only, by call or by turn.
