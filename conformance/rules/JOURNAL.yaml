title: The journal and diagnostics
evidence: reference
rules:
  1:
    level: reference
    rule: Each raw update and client event is appended as a JSON line, with its time and source, to a file for that provider, project and hashed session id.
  2:
    level: reference
    rule: A session's history, usage included, is rebuilt from the journal and never sent to the agent. Only a load that succeeds adds to it, and only the turns that it lacks.
  3:
    level: reference
    rule: Each turn has a row with its prompt, last agent message, model, status, changes, time and usage, which opens to its events and their raw payloads.
  4:
    level: reference
    rule: The agent's stderr, from launch on, and any protocol error that the client recovers from are kept as labelled diagnostics.
  5:
    level: reference
    rule: Qwen's prompt-suggestion notification shows as a suggested follow-up on the turn that it names, and is neither sent nor taken for the reply.
  6:
    level: reference
    rule: The diagnostics command prints the versions and the ten latest diagnostics, with the method and params of any notification that failed.
    untested: The diagnostics command is a front end, which the runner does not drive.
  7:
    level: reference
    rule: Views update without a key press or focus, and a turn's row is filled in when the turn ends.
    untested: Focus and redrawing belong to a front end, and no event reports them.
