title: Slash commands
evidence: reference
rules:
  1:
    level: reference
    rule: '/sessions, /mode, /config, /auth, /cancel, /model, /plan, /terminals and /pending are handled locally, even as a first message; /sessions opens no session.'
  2:
    level: reference
    rule: A local command takes shell-quoted arguments, and fails locally on a wrong count or a missing capability. /config adopts the options that the agent returns.
  3:
    level: reference
    rule: Slash text that is no local command is sent unchanged as a prompt. Each available_commands_update replaces the list, with its descriptions and hints.
  4:
    level: reference
    rule: A word that starts with / completes to the usable local commands and then the agent's. During a question, the choices are its labels and /cancel.
  5:
    level: reference
    rule: A word that starts with @, ./ or ../ completes to at most 100 project paths that git does not ignore, and attaches no file.
