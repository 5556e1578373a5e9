title: Sessions and turns
evidence: reference
rules:
  1:
    level: reference
    rule: The client opens with `initialize`, giving version 1, its name and only the capabilities that it serves, and stops if the agent answers another version.
  2:
    level: reference
    rule: A session is opened with an absolute `cwd` and `mcpServers`. Anything that needs a capability the agent lacks fails before a request is sent.
  3:
    level: reference
    rule: A load rebuilds past turns from the replay, even a late one, and never shows it as live output or twice. A resume shows the cached turns.
  4:
    level: reference
    rule: Listing sessions sends `cwd` and fetches every page. Choosing one loads or resumes it and closes the old one, but not during a turn, question or load.
  5:
    level: reference
    rule: A load that fails leaves the previous session, its history and its settings in place. At start-up, the client warns and opens a new session instead.
  6:
    level: reference
    rule: A message sent before the session is open, or during a turn, waits in a queue, and prompts go out one at a time in order.
  7:
    level: reference
    rule: Instructions go once, as their own <instructions> text block before a new session's first message, followed by any relayed text. A loaded session gets none.
  8:
    level: reference
    rule: The client's own MCP server is passed as http, if the agent supports that, with its token in a Bearer header and never in argv, the URL or the journal.
  9:
    level: reference
    rule: Cancelling sends session/cancel, answers all pending requests as cancelled, empties the queue and awaits the prompt's response. The session stays usable.
  10:
    level: reference
    rule: When a session needs a login, the client lists the methods and waits; /auth with a listed id logs in and retries. A terminal method runs only with consent.
  11:
    level: compat
    rule: Stray lines, unknown methods and other sessions' messages do not disturb a session, and requests among them are still answered. A prompt error fails one turn only.
  12:
    level: reference
    rule: The client's core turns lines into items and lines without any process or async runtime, and builds for wasm32-wasip1.
    untested: It is a property of the build, which no conversation can show.
