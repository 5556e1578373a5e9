# What Understudy expects of this client. Edit the reasons freely.
baseline: 1
corpus: 1
failing:
  core/unadvertised-terminal/generic:
    RPC-8: SDK fault. It answers a terminal request that has no handler with a null result, not -32601.
  question/declining-leaves-the-session-usable/qwen:
    QUESTION-5: Provider quirk. The client shows Qwen's questions as a plain permission, and sends no `answers`.
  question/qwen-answers-beside-outcome/qwen:
    QUESTION-5: Provider quirk. The client shows Qwen's questions as a plain permission, and sends no `answers`.
  question/qwen-answers-by-index/qwen:
    QWEN-6: Provider quirk. The client shows Qwen's questions as a plain permission, and sends no `answers`.
  question/qwen-twin-questions-and-free-text/qwen:
    QUESTION-5: Provider quirk. The client shows Qwen's questions as a plain permission, and sends no `answers`.
  question/several-questions-and-choices/qwen:
    QUESTION-10: Provider quirk. The client shows Qwen's questions as a plain permission, so the user never sees them.
    QUESTION-5: Provider quirk. The client shows Qwen's questions as a plain permission, and sends no `answers`.
  session/antigravity-needs-authenticate-first/antigravity:server:
    AGY-26: SDK fault. It takes a login method without `type` for a terminal login.
  session/login-then-retry/generic:
    AUTH-7: SDK fault. It takes a login method without `type` for a terminal login.
  session/qwen-login-fails-without-a-key/qwen:
    QWEN-27: SDK fault. It takes a login method without `type` for a terminal login.
  tools/antigravity-output-in-any-form/antigravity:server:
    AGY-32: Provider quirk. The client shows `content` only, and Antigravity puts output in `rawOutput`.
  tools/cursor-failure-only-in-output/cursor:
    CURSOR-12: Provider quirk. The client believes the status, and Cursor marks failed calls `completed`.
  tools/gemini-cancelled-command-is-completed/gemini:
    GEMINI-8: Provider quirk. The client believes the status, and Gemini marks a cancelled command `completed`.
  turn/gemini-reset-drops-partial-text/gemini:
    GEMINI-17: Provider quirk. The client ignores Gemini's `_meta.reset`, so the broken reply stays.
  turn/gemini-reset-keeps-earlier-text/gemini:
    GEMINI-17: Provider quirk. The client ignores Gemini's `_meta.reset`, so the broken reply stays.
  turn/vibe-prompt-is-echoed/vibe:
    VIBE-7: Provider quirk. The client shows Vibe's echo of the prompt as a user message.
  usage/all-ten-figures/generic:
    USAGE-1: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/counts-in-every-manner/antigravity:
    USAGE-1: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/counts-in-every-manner/gemini:
    USAGE-1: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/counts-in-every-manner/vibe:
    USAGE-1: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/cut-short-turns-keep-their-figures/generic:
    USAGE-1: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/gemini-three-sources-are-not-added/gemini:
    GEMINI-15: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/large-counts/generic:
    USAGE-1: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/new-turn-inherits-nothing/generic:
    USAGE-2: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/nothing-is-worked-out/generic:
    USAGE-3: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/null-is-blank/generic:
    USAGE-2: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/second-turn-in-every-manner/antigravity:
    USAGE-3: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/second-turn-in-every-manner/gemini:
    USAGE-3: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/update-between-turns/generic:
    USAGE-4: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/vibe-totals-are-resent-on-load/vibe:
    VIBE-31: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/vibe-totals-replace-each-other/vibe:
    VIBE-29: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  usage/zero-is-not-blank/generic:
    USAGE-2: SDK fault. It drops the `usage` of a prompt's result, which has left the schema.
  wire/escape-before-a-message/generic:
    BUG-1: SDK fault. It drops a message that follows a terminal escape on its line, here the turn's end.
passing:
  - commands/cursor-updates-between-turns/cursor
  - commands/gemini-names-hold-spaces/gemini
  - commands/qwen-list-is-one-huge-line/qwen
  - commands/qwen-refused-command-keeps-the-session/qwen
  - commands/vibe-compact-has-no-usage/vibe
  - config/answer-is-the-whole-state/generic
  - config/boolean-has-its-type/generic
  - config/cursor-options-come-only-in-answers/cursor
  - config/first-of-a-category-wins/generic
  - config/gemini-listed-mode-is-refused/gemini
  - config/missing-or-unknown-category/generic
  - config/mode-update-between-turns/generic
  - config/only-listed-modes-are-set/generic
  - config/only-listed-values-are-set/generic
  - config/options-win-over-modes/generic
  - config/qwen-agent-changes-only-the-mode/qwen
  - config/qwen-client-changes-only-the-mode/qwen
  - config/qwen-model-ids-are-opaque/qwen
  - config/qwen-options-cannot-be-set/qwen
  - config/qwen-starts-in-auto-mode/qwen
  - config/refused-mode-is-not-shown/generic
  - config/select-value-that-reads-true/generic
  - config/unknown-type-is-skipped/generic
  - config/update-is-the-whole-state/generic
  - config/vibe-category-of-its-own/vibe
  - config/vibe-mode-changes-in-silence/vibe
  - config/vibe-unlisted-mode-is-not-sent/vibe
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
  - core/unadvertised-file-methods/generic
  - diff/diff-is-shown-before-approval/antigravity
  - diff/diff-is-shown-before-approval/antigravity:server
  - diff/diff-is-shown-before-approval/cursor
  - diff/diff-is-shown-before-approval/gemini
  - diff/diff-is-shown-before-approval/generic
  - diff/diff-is-shown-before-approval/qwen
  - diff/diff-is-shown-before-approval/vibe
  - diff/edit-one-line/antigravity
  - diff/edit-one-line/antigravity:server
  - diff/edit-one-line/cursor
  - diff/edit-one-line/gemini
  - diff/edit-one-line/generic
  - diff/edit-one-line/qwen
  - diff/edit-one-line/vibe
  - diff/emptied-is-not-deleted/generic
  - diff/every-diff-in-a-call-is-kept/generic
  - diff/gemini-delete-mark-means-emptied/gemini
  - diff/gemini-new-file-has-empty-old-text/gemini
  - diff/new-file-in-every-manner/antigravity
  - diff/new-file-in-every-manner/antigravity:server
  - diff/new-file-in-every-manner/cursor
  - diff/new-file-in-every-manner/gemini
  - diff/new-file-in-every-manner/qwen
  - diff/new-file-in-every-manner/vibe
  - diff/no-old-text-is-a-new-file/generic
  - diff/overwritten-with-nothing/antigravity
  - diff/overwritten-with-nothing/antigravity:server
  - diff/overwritten-with-nothing/cursor
  - diff/overwritten-with-nothing/gemini
  - diff/overwritten-with-nothing/qwen
  - diff/overwritten-with-nothing/vibe
  - diff/relative-path-is-the-same-file/generic
  - diff/text-that-looks-like-a-diff/generic
  - diff/two-fragments-of-one-file/generic
  - diff/vibe-failed-edit-changes-nothing/vibe
  - diff/vibe-fragment-comes-twice/vibe
  - diff/vibe-overwrite-looks-new/vibe
  - fence/antigravity-files-without-the-client/antigravity:server
  - fence/outside-read-in-each-manner/qwen
  - fence/refused-outside-edit-in-each-manner/antigravity
  - fence/refused-outside-edit-in-each-manner/cursor
  - fence/refused-outside-edit-in-each-manner/vibe
  - fence/write-outside-workspace/generic
  - fence/write-outside-workspace/qwen
  - permission/answered-without-capabilities/generic
  - permission/antigravity-string-ids-and-extra-fields/antigravity
  - permission/approval-goes-by-kind/generic
  - permission/call-with-only-an-id/generic
  - permission/cancel-while-waiting/generic
  - permission/choice-in-each-manner/antigravity
  - permission/choice-in-each-manner/antigravity:server
  - permission/choice-in-each-manner/cursor
  - permission/choice-in-each-manner/gemini
  - permission/choice-in-each-manner/qwen
  - permission/choice-in-each-manner/vibe
  - permission/cursor-dismissal-is-not-a-cancel/cursor
  - permission/cursor-fetch-asks-under-another-id/cursor
  - permission/cursor-permission-has-no-input/cursor
  - permission/cursor-plan-is-answered/cursor
  - permission/dismissal-is-a-nested-outcome/generic
  - permission/gemini-goes-on-after-a-refusal/gemini
  - permission/gemini-lasting-options-come-first/gemini
  - permission/gemini-plan-approval-names-a-file/gemini
  - permission/gemini-reject-option-is-named-cancel/gemini
  - permission/gemini-stopping-takes-a-cancel/gemini
  - permission/gemini-todo-list-is-a-call/gemini
  - permission/only-always-is-offered/generic
  - permission/option-id-is-echoed/generic
  - permission/qwen-cancel-does-not-wait/qwen
  - permission/qwen-lasting-options-come-first/qwen
  - permission/qwen-mcp-tool-is-named-by-its-options/qwen
  - permission/qwen-refusal-ends-the-turn/qwen
  - permission/qwen-two-ways-to-allow-once/qwen
  - permission/refusal-goes-by-kind/generic
  - permission/refusal-with-no-reject-option/generic
  - permission/two-at-once-with-one-call-id/generic
  - permission/two-at-once/generic
  - permission/vibe-asks-again-after-a-refusal/vibe
  - permission/vibe-cancel-waits-for-the-answer/vibe
  - permission/vibe-in-progress-is-not-approval/vibe
  - permission/vibe-other-ids-for-one-file/vibe
  - permission/vibe-request-holds-only-an-id/vibe
  - permission/vibe-subagent-call-is-never-announced/vibe
  - permission/vibe-subagent-outlives-the-turn/vibe
  - permission/vibe-two-lasting-options/vibe
  - question/complete-for-another-id-is-ignored/generic
  - question/cursor-cancel-answers-everything/cursor
  - question/declining-leaves-the-session-usable/antigravity
  - question/declining-leaves-the-session-usable/antigravity:server
  - question/declining-leaves-the-session-usable/generic
  - question/declining-leaves-the-session-usable/vibe
  - question/empty-capability-advertises-no-mode/generic
  - question/form-answer-fits-the-schema/generic
  - question/form-asks-q10-after-q9/generic
  - question/form-asks-q10-after-q9/vibe
  - question/form-defaults-can-be-changed/generic
  - question/form-is-cancelled-with-its-turn/generic
  - question/form-is-cancelled-with-its-turn/vibe
  - question/form-names-its-agent-and-can-be-declined/generic
  - question/form-scoped-to-a-request/generic
  - question/form-sends-const-not-title/generic
  - question/form-values-keep-their-types/generic
  - question/mode-that-is-not-advertised/generic
  - question/qwen-declining-does-not-submit/qwen
  - question/several-questions-and-choices/generic
  - question/several-questions-and-choices/vibe
  - question/two-forms-at-once/generic
  - question/unknown-field-type-is-not-text/generic
  - question/unknown-mode-is-not-a-form/generic
  - question/url-is-shown-whole/generic
  - question/vibe-declined-form-goes-on/vibe
  - question/vibe-form-names-an-unknown-call/vibe
  - question/vibe-form-without-its-call/vibe
  - session/antigravity-capabilities-in-two-spellings/antigravity
  - session/antigravity-replayed-call-is-corrected/antigravity:server
  - session/cause-of-a-failed-open/generic
  - session/cursor-listed-but-not-loadable/cursor
  - session/cursor-load-replays-nothing/cursor
  - session/cursor-replay-has-new-call-ids/cursor
  - session/extra-roots-are-only-those-granted/generic
  - session/extra-roots-are-sent-again/generic
  - session/extra-roots-need-their-capability/generic
  - session/extra-roots-without-repeats/generic
  - session/gemini-listed-logins-are-not-needed/gemini
  - session/gemini-load-finds-nothing/gemini
  - session/gemini-replay-follows-the-answer/gemini
  - session/gemini-replay-has-invented-messages/gemini
  - session/history-after-the-answer/generic
  - session/id-is-opaque/generic
  - session/list-follows-cursors/generic
  - session/list-needs-its-capability/generic
  - session/list-starts-afresh/generic
  - session/listed-logins-are-not-a-demand/generic
  - session/listed-roots-are-not-merged/generic
  - session/load-answered-with-null/generic
  - session/load-needs-its-capability/generic
  - session/load-replays-history/generic
  - session/login-method-of-another-shape/generic
  - session/login-needed-is-told/generic
  - session/long-history-is-taken-in/generic
  - session/mcp-command-is-absolute/generic
  - session/mcp-servers-are-complete/generic
  - session/mcp-sse-needs-its-capability/generic
  - session/new-has-cwd-and-servers/generic
  - session/news-from-a-newer-schema/generic
  - session/no-empty-list-of-extra-roots/generic
  - session/no-prompt-without-a-session/generic
  - session/permission-for-another-session/generic
  - session/resume-needs-its-capability/generic
  - session/title-is-cleared-by-null/generic
  - session/title-stays-when-omitted/generic
  - session/updates-before-it-has-a-name/generic
  - session/updates-for-another-session/generic
  - session/updates-outside-turns/generic
  - session/vibe-login-needed-with-no-method/vibe
  - session/vibe-mcp-failure-after-opening/vibe
  - session/vibe-mcp-failure-before-opening/vibe
  - session/vibe-resume-is-not-advertised/vibe
  - session/vibe-title-follows-the-turn/vibe
  - session/vibe-unknown-session-is-invalid-params/vibe
  - tools/announced-twice/generic
  - tools/antigravity-permission-before-call/antigravity:server
  - tools/call-known-only-from-its-permission/generic
  - tools/cursor-call-starts-bare/cursor
  - tools/cursor-cancel-leaves-calls-open/cursor
  - tools/cursor-line-feed-in-call-id/cursor
  - tools/cursor-notices-with-an-id/cursor
  - tools/cursor-notices-without-an-id/cursor
  - tools/cursor-refused-call-ends-completed/cursor
  - tools/cursor-subagent-stays-out-of-reply/cursor
  - tools/cursor-subagent-type-of-any-shape/cursor
  - tools/default-status-and-kind/generic
  - tools/empty-lists-clear/generic
  - tools/empty-plan-clears-the-list/generic
  - tools/every-kind-of-content/generic
  - tools/gemini-command-is-only-a-title/gemini
  - tools/gemini-empty-content-replaces/gemini
  - tools/gemini-invalid-call-is-only-an-update/gemini
  - tools/gemini-subagent-is-one-silent-call/gemini
  - tools/lists-are-replaced/generic
  - tools/named-plans-are-tolerated/generic
  - tools/null-fields-stay/generic
  - tools/open-calls-after-a-cancel/generic
  - tools/open-calls-after-a-death/generic
  - tools/permission-names-only-the-id/generic
  - tools/permission-under-a-fixed-id/generic
  - tools/plan-replaces-the-whole-list/generic
  - tools/qwen-call-is-never-announced/qwen
  - tools/qwen-cancelled-command-has-code-zero/qwen
  - tools/qwen-command-reports-once/qwen
  - tools/qwen-details-only-in-the-permission/qwen
  - tools/status-update-keeps-the-rest/generic
  - tools/update-after-the-end/generic
  - tools/update-for-an-unknown-call/generic
  - tools/update-keeps-what-it-omits/generic
  - tools/vibe-first-location-is-wrong/vibe
  - tools/vibe-mcp-call-is-titled/vibe
  - tools/vibe-raw-fields-of-any-shape/vibe
  - tools/vibe-two-calls-end-in-either-order/vibe
  - turn/agent-cancels-by-itself/generic
  - turn/agent-withdraws-a-permission/generic
  - turn/antigravity-cancel-notice/antigravity:server
  - turn/antigravity-echoes-the-prompt/antigravity
  - turn/audio-needs-its-capability/generic
  - turn/cancel-answered-with-end-turn/generic
  - turn/cancel-is-ignored/generic
  - turn/cancel-marks-open-calls/generic
  - turn/cancel-spares-other-sessions/generic
  - turn/cancel-then-go-on/antigravity
  - turn/cancel-then-go-on/cursor
  - turn/cancel-then-go-on/gemini
  - turn/cancel-then-go-on/generic
  - turn/cancel-then-go-on/qwen
  - turn/cancel-then-go-on/vibe
  - turn/chunks-and-response-together/generic
  - turn/cursor-second-prompt-waits/cursor
  - turn/error-data-in-any-shape/generic
  - turn/error-fails-one-turn/generic
  - turn/every-block-from-the-agent/generic
  - turn/every-block-from-the-user/generic
  - turn/every-stable-update/generic
  - turn/gemini-ends-with-no-text/gemini
  - turn/gemini-error-data-of-any-shape/gemini
  - turn/gemini-http-status-as-error-code/gemini
  - turn/gemini-thoughts-with-odd-markdown/gemini
  - turn/image-needs-its-capability/generic
  - turn/lasts-until-the-response/generic
  - turn/late-text-during-the-next-turn/generic
  - turn/message-ids-part-messages/generic
  - turn/no-second-prompt-mid-turn/generic
  - turn/qwen-empty-plan-clears-the-list/qwen
  - turn/qwen-errors-after-a-silence/qwen
  - turn/qwen-loop-is-an-error/qwen
  - turn/qwen-repeated-text-is-kept/qwen
  - turn/qwen-runs-with-no-prompt/qwen
  - turn/repeated-and-blank-chunks/generic
  - turn/resource-needs-its-capability/generic
  - turn/stops-at-the-request-limit/generic
  - turn/stops-at-the-token-limit/generic
  - turn/stops-with-a-refusal/generic
  - turn/text-after-the-response/generic
  - turn/unknown-stop-reason/generic
  - turn/unknown-update-kind/generic
  - turn/updates-after-a-cancel/generic
  - turn/vibe-call-fails-after-the-cancel/vibe
  - turn/vibe-cut-off-replies-are-new-messages/vibe
  - turn/vibe-plan-comes-twice/vibe
  - turn/vibe-refused-key-has-its-own-code/vibe
  - turn/vibe-retry-notices/vibe
  - turn/vibe-retry-repeats-the-message/vibe
  - turn/withdrawal-of-nothing/generic
  - usage/context-in-every-manner/gemini
  - usage/context-in-every-manner/qwen
  - usage/context-in-every-manner/vibe
  - usage/counts-in-every-manner/qwen
  - usage/cursor-reports-no-usage/cursor
  - usage/gemini-cancelled-turn-has-none/gemini
  - usage/gemini-daily-quota/gemini
  - usage/latest-update-wins/generic
  - usage/qwen-replayed-chunks-are-not-counted/qwen
  - usage/second-turn-in-every-manner/qwen
  - usage/second-turn-in-every-manner/vibe
  - usage/sessions-keep-their-own/generic
  - usage/silent-agents-stay-blank/antigravity:server
  - usage/silent-agents-stay-blank/cursor
  - usage/vibe-rate-limit-has-its-own-code/vibe
  - usage/zero-replaces-a-figure/generic
  - wire/agent-outlives-stdin/generic
  - wire/banner-before-handshake/generic
  - wire/bare-null-and-list/generic
  - wire/bare-number/generic
  - wire/blank-lines/generic
  - wire/clean-exit-mid-turn/generic
  - wire/crlf-line-ends/generic
  - wire/cursor-exits-at-handshake/cursor
  - wire/cursor-exits-at-new-session/cursor
  - wire/cursor-outlives-its-stdin/antigravity:server
  - wire/cursor-outlives-its-stdin/cursor
  - wire/cursor-request-ids-from-zero/cursor
  - wire/death-during-handshake/generic
  - wire/death-in-mid-line/generic
  - wire/death-mid-turn/generic
  - wire/death-while-opening-a-session/generic
  - wire/death-with-a-permission-open/generic
  - wire/exit-right-after-the-answer/generic
  - wire/gemini-bad-flag-ends-the-launch/gemini
  - wire/gemini-handshake-is-never-answered/gemini
  - wire/gemini-log-lines-on-stdout/gemini
  - wire/gemini-outlives-its-stdin/gemini
  - wire/gemini-request-ids-start-at-zero/gemini
  - wire/gemini-warnings-on-stderr/gemini
  - wire/id-used-again-each-turn/generic
  - wire/json-log-record/generic
  - wire/killed-mid-turn/generic
  - wire/line-of-four-mebibytes/generic
  - wire/line-that-is-not-utf8/generic
  - wire/log-line-quotes-a-response/generic
  - wire/log-lines-mid-turn/generic
  - wire/long-stream/generic
  - wire/malformed-updates/generic
  - wire/permission-without-its-fields/generic
  - wire/prompt-after-a-string-id/generic
  - wire/prompt-with-awkward-characters/generic
  - wire/qwen-drain-request-blocks-every-turn/qwen
  - wire/qwen-drain-request-is-answered/qwen
  - wire/qwen-errors-are-copied-to-stderr/qwen
  - wire/qwen-notifications-without-underscore/qwen
  - wire/qwen-slow-to-exit/qwen
  - wire/request-during-set-up/generic
  - wire/request-with-the-prompts-id/generic
  - wire/requests-in-one-write/generic
  - wire/response-to-nothing/generic
  - wire/responses-out-of-order/generic
  - wire/second-answer-to-a-prompt/generic
  - wire/served-while-the-user-decides/generic
  - wire/split-inside-character/generic
  - wire/split-request-and-responses/generic
  - wire/stderr-flood-at-launch/generic
  - wire/stderr-flood/generic
  - wire/stdout-closes-mid-turn/generic
  - wire/string-request-ids/generic
  - wire/unicode-line-separators/generic
  - wire/unknown-extension-request-in-a-session/generic
  - wire/unknown-extension-request/generic
  - wire/unknown-notification-in-a-session/generic
  - wire/unknown-notification/generic
  - wire/unknown-request-without-underscore/generic
  - wire/unknown-session-request/generic
  - wire/unusual-number-ids/generic
  - wire/vibe-traceback-on-stderr/vibe
