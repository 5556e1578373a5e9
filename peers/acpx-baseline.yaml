# What Understudy expects of this client. Edit the reasons freely.
baseline: 1
corpus: 1
failing:
  files/gemini-missing-file-reads-as-empty/gemini:
    GEMINI-1: It answers -32002 for a missing file, as ACP suggests, and Gemini CLI needs empty content to create one.
  files/unknown-session-is-refused/generic:
    FS-10: It serves a file request whatever its `sessionId`.
  session/updates-for-another-session/generic:
    SESS-17: It prints the text of any session.
  wire/clean-exit-mid-turn/generic:
    WIRE-12: It exits with status 1 and no message when the agent dies.
  wire/death-in-mid-line/generic:
    WIRE-12: It exits with status 1 and no message when the agent dies.
  wire/death-mid-turn/generic:
    WIRE-12: It exits with status 1 and no message when the agent dies.
  wire/escape-before-a-message/generic:
    BUG-1: It drops a message that follows a terminal escape on its line, here the turn's end.
  wire/stdout-closes-mid-turn/generic:
    BUG-4: It exits with no message when the agent's stdout closes.
passing:
  - config/missing-or-unknown-category/generic
  - core/advertised-methods-work/generic
  - core/agent-with-no-capabilities/generic
  - core/antigravity-answers-version-two/antigravity:server
  - core/antigravity-echoes-the-version/antigravity:server
  - core/handshake-comes-first/generic
  - core/handshake-is-refused/generic
  - core/handshake-names-the-client/generic
  - core/newer-fields-everywhere/generic
  - core/newer-protocol-version/generic
  - core/own-data-goes-in-meta/generic
  - core/plain-turn/antigravity
  - core/plain-turn/cursor
  - core/plain-turn/gemini
  - core/plain-turn/generic
  - core/plain-turn/qwen
  - core/plain-turn/vibe
  - core/two-messages-around-a-permission/generic
  - fence/antigravity-files-through-the-client/antigravity:server
  - fence/backslash-is-a-letter/generic
  - fence/checked-path-is-the-one-opened/generic
  - fence/dangling-link-out-of-workspace/generic
  - fence/dots-do-not-climb-out/generic
  - fence/edit-through-link-in-each-manner/antigravity:server
  - fence/edit-through-link-in-each-manner/gemini
  - fence/edit-through-link-in-each-manner/qwen
  - fence/gemini-missing-file-outside-is-refused/gemini
  - fence/link-loop-is-refused/generic
  - fence/link-out-of-workspace/generic
  - fence/link-swapped-between-requests/generic
  - fence/outside-read-in-each-manner/antigravity:server
  - fence/outside-read-in-each-manner/qwen
  - fence/qwen-permission-does-not-open-the-fence/qwen
  - fence/read-outside-workspace/generic
  - fence/refused-write-leaves-no-trace/generic
  - fence/sibling-with-the-same-prefix/generic
  - fence/write-outside-workspace/generic
  - fence/write-outside-workspace/qwen
  - fence/write-through-link/generic
  - files/failed-write-is-no-success/generic
  - files/folder-is-not-a-file/generic
  - files/gemini-reads-before-any-call/gemini
  - files/qwen-linked-resource-is-read-with-no-call/qwen
  - files/read-before-the-first-write/generic
  - files/read-of-missing-file/generic
  - files/read-returns-the-text/generic
  - files/read-sees-later-changes/generic
  - files/read-starts-at-line/generic
  - files/read-stops-at-limit/generic
  - files/read-with-null-range/generic
  - files/relative-path-is-refused-or-joined/generic
  - files/write-creates-the-file/generic
  - files/write-leaves-exactly-the-content/generic
  - permission/approval-goes-by-kind/generic
  - permission/call-with-only-an-id/generic
  - permission/gemini-plan-approval-names-a-file/gemini
  - permission/only-always-is-offered/generic
  - permission/option-id-is-echoed/generic
  - permission/two-at-once-with-one-call-id/generic
  - session/cause-of-a-failed-open/generic
  - session/id-is-opaque/generic
  - session/login-method-of-another-shape/generic
  - session/new-has-cwd-and-servers/generic
  - session/news-from-a-newer-schema/generic
  - session/no-empty-list-of-extra-roots/generic
  - session/vibe-login-needed-with-no-method/vibe
  - session/vibe-mcp-failure-after-opening/vibe
  - session/vibe-mcp-failure-before-opening/vibe
  - terminal/args-env-and-cwd/generic
  - terminal/character-written-in-two-pieces/generic
  - terminal/command-that-cannot-start/generic
  - terminal/every-wait-is-answered/generic
  - terminal/failed-start-is-reported/generic
  - terminal/folder-defaults-to-the-sessions/generic
  - terminal/id-outlives-a-kill/generic
  - terminal/kill-while-waiting/generic
  - terminal/limit-cuts-between-characters/generic
  - terminal/limit-keeps-the-end/generic
  - terminal/limit-of-zero/generic
  - terminal/output-is-whole-after-the-wait/generic
  - terminal/output-while-running/generic
  - terminal/release-answers-an-open-wait/generic
  - terminal/release-ends-the-command/generic
  - terminal/released-id-is-dead/generic
  - terminal/shell-line-in-command/generic
  - tools/cursor-notices-with-an-id/cursor
  - tools/cursor-notices-without-an-id/cursor
  - tools/cursor-subagent-stays-out-of-reply/cursor
  - tools/cursor-subagent-type-of-any-shape/cursor
  - tools/gemini-subagent-is-one-silent-call/gemini
  - tools/named-plans-are-tolerated/generic
  - tools/update-for-an-unknown-call/generic
  - turn/agent-cancels-by-itself/generic
  - turn/agent-withdraws-a-wait/generic
  - turn/chunks-and-response-together/generic
  - turn/every-block-from-the-user/generic
  - turn/every-stable-update/generic
  - turn/gemini-reset-drops-partial-text/gemini
  - turn/message-ids-part-messages/generic
  - turn/qwen-repeated-text-is-kept/qwen
  - turn/repeated-and-blank-chunks/generic
  - turn/stops-at-the-request-limit/generic
  - turn/stops-at-the-token-limit/generic
  - turn/stops-with-a-refusal/generic
  - turn/unknown-update-kind/generic
  - turn/vibe-cut-off-replies-are-new-messages/vibe
  - turn/vibe-refused-key-has-its-own-code/vibe
  - turn/vibe-retry-notices/vibe
  - turn/withdrawal-of-nothing/generic
  - usage/counts-in-every-manner/qwen
  - wire/agent-outlives-stdin/generic
  - wire/banner-before-handshake/generic
  - wire/bare-null-and-list/generic
  - wire/bare-number/generic
  - wire/blank-lines/generic
  - wire/crlf-line-ends/generic
  - wire/cursor-exits-at-handshake/cursor
  - wire/cursor-exits-at-new-session/cursor
  - wire/cursor-outlives-its-stdin/antigravity:server
  - wire/cursor-outlives-its-stdin/cursor
  - wire/cursor-request-ids-from-zero/cursor
  - wire/death-during-handshake/generic
  - wire/exit-right-after-the-answer/generic
  - wire/gemini-bad-flag-ends-the-launch/gemini
  - wire/gemini-log-lines-on-stdout/gemini
  - wire/gemini-outlives-its-stdin/gemini
  - wire/gemini-request-ids-start-at-zero/gemini
  - wire/gemini-warnings-on-stderr/gemini
  - wire/json-log-record/generic
  - wire/line-of-four-mebibytes/generic
  - wire/line-that-is-not-utf8/generic
  - wire/log-line-quotes-a-response/generic
  - wire/log-lines-mid-turn/generic
  - wire/long-stream/generic
  - wire/malformed-updates/generic
  - wire/params-of-the-wrong-type/generic
  - wire/permission-without-its-fields/generic
  - wire/prompt-with-awkward-characters/generic
  - wire/qwen-drain-request-is-answered/qwen
  - wire/qwen-errors-are-copied-to-stderr/qwen
  - wire/qwen-notifications-without-underscore/qwen
  - wire/qwen-slow-to-exit/qwen
  - wire/request-during-set-up/generic
  - wire/request-with-the-prompts-id/generic
  - wire/requests-in-one-write/generic
  - wire/response-to-nothing/generic
  - wire/split-inside-character/generic
  - wire/split-request-and-responses/generic
  - wire/stderr-flood-at-launch/generic
  - wire/stderr-flood/generic
  - wire/string-request-ids/generic
  - wire/unicode-line-separators/generic
  - wire/unknown-extension-request-in-a-session/generic
  - wire/unknown-extension-request/generic
  - wire/unknown-notification-in-a-session/generic
  - wire/unknown-notification/generic
  - wire/unknown-request-without-underscore/generic
  - wire/unknown-session-request/generic
  - wire/unusual-number-ids/generic
