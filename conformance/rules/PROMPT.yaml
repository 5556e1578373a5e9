title: The prompt turn
evidence: spec
rules:
  1:
    level: must
    rule: A prompt goes only to a session that has been created, loaded or resumed.
  2:
    level: must
    rule: A turn lasts until the agent answers session/prompt, and the client keeps serving it until then.
  3:
    level: compat
    rule: The client sends a session no new prompt while its previous prompt is unanswered.
  4:
    level: must
    rule: 'The client copes with each stop reason: end_turn, max_tokens, max_turn_requests, refusal and cancelled.'
    fix: Handle all five stop reasons as ends of the turn, with a default branch for new ones. None of them is a reason to crash.
  5:
    level: should
    rule: After stop reason `refusal`, the user can see that the prompt and all that followed it are dropped from the context.
  6:
    level: compat
    rule: Every message chunk is shown, in order, including those that arrive just before the prompt's response.
    fix: Put updates and responses through one ordered queue, and empty it before you report the end of the turn.
  7:
    level: must
    rule: Chunks that share a `messageId` make up one message, and a different id begins a new message.
  8:
    level: compat
    rule: No stable kind of session/update upsets the client, whether or not it displays that kind.
  9:
    level: reference
    rule: The slash commands on offer are those of the agent's latest list, and a chosen one is sent as prompt text.
