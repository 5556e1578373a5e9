title: Modes and approvals
evidence: reference
rules:
  1:
    level: reference
    rule: The client's modes (ask, accept-edits, plan, bypass) map to the agent's own, and session/set_mode is sent after opening if the agent is in another.
  2:
    level: reference
    rule: The fence decides first, then read-only, bypass and accept-edits (edits inside `cwd` but not .git), and then the user. Automatic approval is allow_once.
  3:
    level: reference
    rule: In read-only mode, the client refuses fs/write_text_file and any call of kind edit, delete, move or execute.
  4:
    level: compat
    rule: A permission is answered with the agent's own id for the option of the wanted kind. If there is no such option, the client asks the user or answers `cancelled`.
    fix: Search `options` for the wanted `kind`, and send that `optionId`. If no option has that kind, do not guess; ask the user or answer `cancelled`.
  5:
    level: reference
    rule: The mode shown follows current_mode_update, Gemini's hidden [MODE_UPDATE] message and Qwen's mode-update notification, with one event for each change.
  6:
    level: reference
    rule: Once a plan is approved, work goes on in the earlier mode, or in accept-edits after "always". For Vibe, which has no plan mode, the client imitates one.
  7:
    level: reference
    rule: With Vibe and Gemini, a refusal by the user cancels the turn too, and the reason given is sent as the next prompt.
  8:
    level: reference
    rule: The model is read from the `model` config option, or else `models`, and never guessed. It is set by the matching method, and a failure only warns.
