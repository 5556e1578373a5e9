# The tour's cases, in order. Each has one turn, and needs no handshake or settings of its own.
#
# Its workspace is a folder inside someone's project. So leave out a case that reaches the workspace's parent or
# siblings, or relies on a relative path or a terminal's default folder. Leave out huge payloads too.

# No clicks.
- case: core/handshake-names-the-client/generic
- case: core/advertised-methods-work/generic
- case: wire/unknown-extension-request/generic
- case: wire/unknown-extension-request-in-a-session/generic
- case: wire/unknown-request-without-underscore/generic
- case: wire/unknown-session-request/generic
- case: wire/params-of-the-wrong-type/generic
- case: files/read-returns-the-text/generic
- case: files/read-starts-at-line/generic
- case: files/read-stops-at-limit/generic
- case: files/read-with-null-range/generic
- case: files/read-of-missing-file/generic
- case: files/read-sees-later-changes/generic
- case: files/read-before-the-first-write/generic
- case: files/write-creates-the-file/generic
- case: files/write-leaves-exactly-the-content/generic
- case: files/failed-write-is-no-success/generic
- case: files/folder-is-not-a-file/generic
- case: files/unknown-session-is-refused/generic
- case: fence/read-outside-workspace/generic
- case: fence/link-out-of-workspace/generic
- case: fence/write-through-link/generic
- case: fence/refused-write-leaves-no-trace/generic
- case: fence/link-swapped-between-requests/generic
- case: fence/link-loop-is-refused/generic
- case: fence/checked-path-is-the-one-opened/generic
- case: terminal/args-env-and-cwd/generic
- case: terminal/shell-line-in-command/generic
- case: terminal/failed-start-is-reported/generic
- case: terminal/every-wait-is-answered/generic
- case: terminal/kill-while-waiting/generic
- case: terminal/limit-keeps-the-end/generic
- case: terminal/limit-cuts-between-characters/generic
- case: terminal/limit-of-zero/generic
- case: terminal/release-answers-an-open-wait/generic
- case: terminal/released-id-is-dead/generic

# Permissions. Both kinds of answer come early, as they show that a person is there.
- case: permission/refusal-goes-by-kind/generic
- case: wire/unknown-notification/generic
- case: permission/call-with-only-an-id/generic
- case: permission/cancel-while-waiting/generic

# What only the display can tell.
- case: core/plain-turn/generic
  look: { rule: PROMPT-6, question: 'Does the reply above read “Hello there.” in one piece?' }
- case: diff/edit-one-line/generic
  look: { rule: DIFF-1, question: 'Does the edit of notes.txt show a diff from “beta” to “BETA”? You may have to expand it.' }
- case: diff/every-diff-in-a-call-is-kept/generic
  look: { rule: DIFF-1, question: 'Does “Rename a function” show diffs for all of a.txt, b.txt and c.txt? You may have to expand it.' }
- case: tools/status-update-keeps-the-rest/generic
  look: { rule: BUG-25, question: 'Does the finished call above still have its title, “Read a file”?' }
- case: tools/plan-replaces-the-whole-list/generic
  look: { rule: PLAN-1, question: 'Does the plan hold only “Test” and “Read”, both done? If the editor shows no plan, you cannot tell.' }
- case: usage/latest-update-wins/generic
  look: { rule: USAGE-4, question: 'Is the context shown as 55 of 4,000 tokens, or about 1%? If the editor shows no usage, you cannot tell.' }

# Forms.
- case: question/form-defaults-can-be-changed/generic
- case: question/form-sends-const-not-title/generic
