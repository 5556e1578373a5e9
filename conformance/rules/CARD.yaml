title: How tool calls are shown
evidence: reference
rules:
  1:
    level: reference
    rule: A tool call is named after its kind (Bash, Edit, Write, Delete, Read, Glob, Grep, WebFetch), or else by its title, and shows its main input.
  2:
    level: reference
    rule: A tool call's path is the first of rawInput's path, filePath and file_path, or else its first location; a relative one is joined to `cwd`.
  3:
    level: reference
    rule: Tool calls are told apart by session and exact id, and a CR or LF in an id is displayed as ~.
  4:
    level: compat
    rule: Each tool call id has one entry, made by whichever message names it first. Later messages replace the fields they carry; absent or null fields stay.
  5:
    level: compat
    rule: A permission request is shown with the details already known of its tool call, since some agents send only the id.
  6:
    level: reference
    rule: A call with status `failed` or a non-zero exit code shows as failed. Its output comes from rawOutput, or else from its text blocks.
  7:
    level: reference
    rule: MCP calls are named mcp__<server>__<tool> and subagents Task, and the housekeeping tools of Vibe and Gemini are hidden.
  8:
    level: reference
    rule: Consecutive chunks of a message or a thought join until another event comes. Chunks with the same `messageId` always join; those with different ids never do.
  9:
    level: reference
    rule: A late tool call update goes to the turn in which its id first appeared, and a `plan` replaces the task list.
  10:
    level: compat
    rule: Tool calls still open when a turn is cancelled or the agent dies are never shown as successful, but as unfinished.
