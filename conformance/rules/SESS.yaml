title: Sessions
evidence: spec
rules:
  1:
    level: must
    rule: session/new and session/load carry a `cwd` and an `mcpServers` array; session/resume can do without the array.
    fix: Always send `cwd` and `mcpServers`, with `[]` for no servers. Check that the serialiser does not drop an empty list or write it as `{}`.
  2:
    level: must
    rule: Every path that the client sends, `cwd` included, is absolute.
    fix: Make `cwd` and every other path absolute before sending it; `.` means nothing to the agent.
  3:
    level: must
    rule: The client names a session by exactly the `sessionId` that the agent gave it.
  4:
    level: must
    rule: session/load goes only to an agent that advertises loadSession.
  5:
    level: must
    rule: The client accepts the history that the agent replays before it answers session/load.
  6:
    level: must
    rule: session/resume goes only to an agent that advertises sessionCapabilities.resume.
  7:
    level: must
    rule: session/close goes only to an agent that advertises sessionCapabilities.close.
  8:
    level: must
    rule: session/list goes only to an agent that advertises sessionCapabilities.list.
  9:
    level: must
    rule: session/delete goes only to an agent that advertises sessionCapabilities.delete.
  10:
    level: must
    rule: '`additionalDirectories` goes only to an agent that advertises that session capability.'
    fix: Leave the `additionalDirectories` key out, even when the list is empty, unless the agent's `sessionCapabilities` has it.
  11:
    level: must
    rule: Loading or resuming a session repeats its own `cwd` and the full list of additional directories.
  12:
    level: must
    rule: The additional directories that session/list gives for a session replace those known before; the two are not merged.
  13:
    level: must
    rule: The client asks for no further page of session/list once a result has no `nextCursor`.
  14:
    level: must
    rule: A session/list cursor goes back to the agent exactly as it came, and is neither parsed nor stored.
  15:
    level: must
    rule: A session_info_update leaves the fields that it omits unchanged, and clears those that it sets to null.
  16:
    level: compat
    rule: Updates are accepted between turns, and just before or after the session/new response.
    fix: Listen for updates for as long as the connection lives. Hold those for an unknown session while a session/new is open, and apply them when its response names the session.
  17:
    level: compat
    rule: An update for another session does not show up in this one.
    fix: Route each session/update by its `sessionId`, and drop one for a session that is not yours.
  18:
    level: must
    rule: session/set_title goes only to an agent that advertises sessionCapabilities.title.
    schema_only: true
  19:
    level: should
    rule: After session/set_title, the title shown is the one in the agent's response, not the one requested.
    schema_only: true
    untested: No act sets a title, so no client can be made to send the request.
  20:
    level: must
    rule: '`systemPrompt` is one or more text blocks and goes only to an agent that advertises it; overriding also takes the mode.override capability.'
    schema_only: true
  21:
    level: should
    rule: Loading or resuming a session sends the `systemPrompt` that it was created with.
    schema_only: true
    untested: No setting gives a session a system prompt.
  22:
    level: must
    rule: The client cancels a child session only when that child's `capabilities.cancel` permits it.
    schema_only: true
    untested: No act cancels a child session.
  23:
    level: must
    rule: Once a child session's state is `unknown`, its earlier state is no longer shown as current.
    schema_only: true
    untested: No event reports a child session's state.
  24:
    level: must
    rule: '`additionalDirectories` holds only folders that the user has granted.'
  25:
    level: should
    rule: '`additionalDirectories` lists no folder twice, and does not list `cwd`.'
  26:
    level: should
    rule: An agent that does not advertise `additionalDirectories` is not sent the key, even as an empty list.
    fix: Leave the key out when the list is empty. ACP makes no exception for an empty list, though it means the same as none.
