title: Files
evidence: spec
rules:
  1:
    level: must
    rule: fs/read_text_file is answered with the text of the file in `content`.
  2:
    level: must
    rule: A read with `line` begins at that line, where the first line is 1.
  3:
    level: must
    rule: A read with `limit` returns no more than that many lines.
  4:
    level: must
    rule: A read of a file that is open in the editor includes its unsaved changes.
  5:
    level: compat
    rule: A read of a missing file gets an error, ideally -32002, or else empty content, which Gemini needs.
  6:
    level: must
    rule: fs/write_text_file creates a file that does not exist yet.
  7:
    level: must
    rule: fs/write_text_file leaves exactly `content` in the file, and is answered with an empty result.
  8:
    level: safety
    rule: File requests reach nothing outside `cwd` and the additional directories, not even by `..` or a symlink; a doubtful path is refused.
  9:
    level: compat
    rule: A relative path in a file request is either refused or resolved against the session's `cwd`.
  10:
    level: compat
    rule: A file request with an unknown `sessionId` is refused.
