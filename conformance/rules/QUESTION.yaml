title: Questions to the user
evidence: reference
rules:
  1:
    level: reference
    rule: An agent with no question tool is told in its first prompt to end a turn with a tagged JSON block, which the client puts to the user as questions.
  2:
    level: reference
    rule: A valid question block is never shown as text, even when split over chunks; an invalid one is shown as it is. A cancelled or failed turn asks nothing.
  3:
    level: reference
    rule: The answers to a question block are sent as the next prompt, one line each, and show as part of the same turn.
  4:
    level: compat
    rule: A client that takes cursor/ask_question answers `answered` with the ids of the chosen options, or `skipped` with the answers in `reason` if any is free text.
    fix: 'Handle `cursor/ask_question`: show its questions, and answer `answered` with the chosen options'' ids, or `skipped` with free text in `reason`.'
  5:
    level: compat
    rule: Qwen asks questions in a permission request's rawInput.questions. The client selects the allow_once option and adds `answers`, keyed by question index.
    fix: Look for `toolCall.rawInput.questions` in a permission request. Ask them, select the `allow_once` option, and put `answers` beside `outcome`, keyed by each question's index.
  6:
    level: reference
    rule: While questions wait, each user message answers one of them exactly as typed and is never sent as a prompt. A blank message is turned down.
  7:
    level: reference
    rule: While a question waits, any text answers it, even one that starts with a slash, except /cancel, which discards the answers so far.
  8:
    level: compat
    rule: Each property of a form is asked, in order. The reply is decline, cancel, or accept with typed values, giving a choice's `const` and not its title.
  9:
    level: reference
    rule: A form asks again after an invalid value and takes /skip, /default, /empty, /decline and /dismiss. A bad schema gets -32602; a URL waits for /accept.
  10:
    level: compat
    rule: Questions wait their turn, and no mode answers one for the user. Text typed for a question that was withdrawn does not answer the next.
