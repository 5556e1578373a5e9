title: Git commands accepted without asking
evidence: reference
rules:
  1:
    level: reference
    rule: The only commands accepted unasked are `git add` and `git commit` in the session's worktree, in accept-edits mode. Others are put to the user, not refused.
  2:
    level: reference
    rule: A git command is judged by what will really run, and is put to the user if its summary differs by more than whitespace.
  3:
    level: reference
    rule: A git command passes unasked only bare or as the one script of bash, sh, zsh or PowerShell. If the shell is unknown, POSIX and PowerShell must read it alike.
  4:
    level: reference
    rule: A git command is put to the user if it has an operator other than &&, an open quote, or anywhere a $, backquote, CR, LF, NUL or --%.
  5:
    level: reference
    rule: A git command passes unasked only if its unquoted words are ASCII letters, digits and -_./:=+%^~*? (PowerShell adds \ and reads curly quotes as quotes).
  6:
    level: reference
    rule: A git command passes unasked only if it begins with the bare word `git`, directly followed by the subcommand.
  7:
    level: reference
    rule: A git command is put to the user if it has -i, -p, -e or their long forms, even clustered or shortened, or -S, or an unknown option.
  8:
    level: reference
    rule: A commit passes unasked only if it is given a message, by -m, -F, -C or their long forms.
  9:
    level: reference
    rule: 'With forbidden folders set, the user is asked about git options that read a file: -F, -t, --file, --template, --pathspec-from-file, however spelt.'
  10:
    level: reference
    rule: Git passes unasked only if .git is a folder or points into a .git outside the worktree and temp folders. A commit's hooks must lie in the common git folder.
  11:
    level: reference
    rule: When the user is asked about a git command that changes the repository, such as commit, reset, checkout or merge, it is flagged as doing so.
