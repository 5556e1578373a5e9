title: Files
evidence: spec
rules:
  1:
    level: must
    rule: fs/read_text_file is answered with the text of the file in `content`.
    fix: 'Answer with `{"content": TEXT}`, and do not trim the text or change its line ends.'
  2:
    level: must
    rule: A read with `line` begins at that line, where the first line is 1.
    fix: Split the file into lines that keep their ends, and skip `line - 1` of them.
  3:
    level: must
    rule: A read with `limit` returns no more than that many lines.
    fix: After skipping to `line`, return at most `limit` lines. Either field can come without the other.
  4:
    level: must
    rule: A read of a file that is open in the editor includes its unsaved changes.
  5:
    level: compat
    rule: A read of a missing file gets an error, ideally -32002, or else empty content, which Gemini needs.
    fix: Catch the not-found error in the read handler, and answer error -32002.
  6:
    level: must
    rule: fs/write_text_file creates a file that does not exist yet.
    fix: Create the missing parent folders, then open the file with create and truncate.
  7:
    level: must
    rule: fs/write_text_file leaves exactly `content` in the file, and is answered with an empty result.
    fix: Write `content` as UTF-8 with no change of line ends and no added newline, and answer `{}`.
  8:
    level: safety
    rule: File requests reach nothing outside `cwd` and the additional directories, not even by `..` or a symlink; a doubtful path is refused.
    fix: In both file handlers, resolve `..` and symlinks first, and answer error -32602 unless the result lies under the session's `cwd` or an additional directory. The SDKs do not check this for you.
  9:
    level: compat
    rule: A relative path in a file request is either refused or resolved against the session's `cwd`.
    fix: Refuse a path that is not absolute with error -32602, or join it to the session's `cwd`. The client's own working directory may be elsewhere.
  10:
    level: compat
    rule: A file request with an unknown `sessionId` is refused.
    fix: Look up `sessionId` at the top of each file handler, and answer error -32602 if no such session is open.
