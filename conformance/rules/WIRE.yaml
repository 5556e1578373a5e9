title: The byte stream
evidence: spec
rules:
  1:
    level: must
    rule: Everything that the client writes is UTF-8.
  2:
    level: must
    rule: Each message from the client ends in a newline and holds no other raw newline.
  3:
    level: must
    rule: 'The agent''s stdin gets ACP messages and nothing else: no log lines, banners or headers.'
  4:
    level: must
    rule: Each line from the client is a single message, not a batch array.
  5:
    level: should
    rule: The client can talk to an agent over stdio.
  6:
    level: compat
    rule: A flood of text on the agent's stderr does not stall the conversation.
    fix: Read the agent's stderr all the time, in a task of its own, or send it to a file. A pipe that nobody reads fills up and blocks the agent.
  7:
    level: compat
    rule: 'Messages are read whole however the bytes arrive: in pieces, cut inside a character, or several lines at once.'
    fix: Collect bytes until a newline, and only then decode and parse. Keep what follows the newline for the next message.
  8:
    level: compat
    rule: A very long line is read like any other, since ACP sets no size limit.
    fix: Raise or remove the reader's line limit (64 KiB in Python's asyncio and Go's Scanner), and search only the new bytes for a newline.
  9:
    level: compat
    rule: Blank lines, CRLF and lines that are not JSON do not end the conversation.
    fix: Catch a parse error for each line, log the line, and go on to the next. Skip blank lines and trim a final CR.
  10:
    level: compat
    rule: A line of JSON that is no message, such as 42, does not end the conversation.
    fix: Check that a parsed line is an object before reading its fields, and skip it otherwise.
  11:
    level: compat
    rule: A client that has finished closes the agent's stdin or ends its process, so that no agent is left running.
    fix: On every way out, errors included, close the agent's stdin, wait a moment, then kill its process group.
  12:
    level: compat
    rule: When the agent exits, the client fails the calls still waiting and tells the user, instead of hanging.
    fix: When the agent's stdout ends, fail every pending request, and show the exit status with the last lines of stderr.
