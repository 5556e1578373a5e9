profile: 1
about: Qwen Code 0.24.4, as `qwen --acp` in mode `default`. Every quirk here is that version's.
evidence: { recording: Qwen Code 0.24.4 }

answers:
  initialize:
    result:
      protocolVersion: 1
      agentInfo: { name: qwen-code, title: Qwen Code, version: 0.24.4 }
      authMethods: [{ id: openai, name: Use OpenAI API key, description: Needs a key, _meta: { type: terminal, args: [--auth-type=openai] } }]
      agentCapabilities:
        loadSession: true
        promptCapabilities: { image: true, audio: true, embeddedContext: true }
        sessionCapabilities: { list: {}, resume: {} }
        mcpCapabilities: { sse: true, http: true }
        _meta: { imageCapability: { autoHandlesWrongModel: true, maxBytes: 10380902, maxImagesPerTurn: 4 } }
  authenticate: {}
  session/new: # QWEN-13
    result:
      sessionId: s${sessions}
      models: &models
        currentModelId: &model $runtime|openai|qwen3-coder-plus(openai)
        availableModels:
          - { modelId: *model, name: qwen3-coder-plus, description: null, _meta: { contextLimit: 1000000 } }
          - { modelId: qwen3-coder-flash(openai), name: qwen3-coder-flash, description: null, _meta: { contextLimit: 1000000 } }
      modes: &modes
        currentModeId: default
        availableModes: { $each: &named [{ id: plan, name: Plan }, { id: default, name: Default }, { id: auto-edit, name: Auto Edit }, { id: auto, name: Auto }, { id: yolo, name: YOLO }], $item: { id: "${item.id}", name: "${item.name}", description: "Mode ${item.id}" } }
      configOptions: &options
        - id: mode
          name: Mode
          description: When it asks
          category: mode
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'mode' else request.params.configId and current_mode) or 'default'}"
          options: { $each: *named, $item: { value: "${item.id}", name: "${item.name}", description: "Mode ${item.id}" } }
        - id: model
          name: Model
          description: The model
          category: model
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'model' else request.params.configId and current_model) or '$runtime|openai|qwen3-coder-plus(openai)'}"
          options: [{ value: *model, name: qwen3-coder-plus, description: "" }, { value: qwen3-coder-flash(openai), name: qwen3-coder-flash, description: "" }]
    after: [{ manner: opened }]
  session/load: &reopened
    result: { modes: *modes, models: *models, configOptions: *options, _meta: { hasRunningBackgroundTasks: false } }
    after: [{ manner: opened }]
  session/resume: *reopened
  session/list: { result: { sessions: [] } }
  session/set_mode: { before: [{ manner: mode_set, params: { mode: "${request.params.modeId}" } }] }
  session/set_model:
    before: [{ manner: model_set, params: { model: "${request.params.modelId}" } }]
    result: { _meta: { qwenModelSwitch: { authType: openai, modelId: "${request.params.modelId}", baseUrl: "https://model.invalid/v1", apiKey: hidden, isRuntime: false } } }
  session/set_config_option:
    before:
      - { if: "request.params.configId == 'mode'", manner: mode_set, params: { mode: "${request.params.value}" } }
      - { if: "request.params.configId == 'model'", manner: model_set, params: { model: "${request.params.value}" } }
    result: { configOptions: *options }
  session/close: null

# A refusal sets `refused`, and nothing more is sent until the turn's end (QWEN-9).
manners:
  turn: [{ let: { refused: false, left: null } }]
  say:
    - { if: not refused, update: agent_message_chunk, params: { content: { type: text, text: "${text}" } } }
  think:
    - { if: not refused, update: agent_thought_chunk, params: { content: { type: text, text: "${text}" } } }
  mode: # QWEN-12
    - { update: current_mode_update, params: { currentModeId: "${mode}" } }
    - { manner: mode_set, params: { legacy: true } }
  usage: # QWEN-8
    - if: input is number or output is number or total is number
      update: agent_message_chunk
      params:
        content: { type: text, text: "" }
        _meta:
          usage: { inputTokens: "${input}", outputTokens: "${output}", totalTokens: "${total}", thoughtTokens: "${thought or 0}", cachedReadTokens: "${cached_read or 0}" }
          durationMs: 100
          apiErrors: ${api_errors}
          apiRetries: ${api_errors and api_errors - 1}
          parentToolCallId: ${parent.parentToolCallId}
          subagentType: ${parent.subagentType}
    - { if: context_used is number, update: usage_update, params: { used: "${context_used}", size: "${context_size or 1000000}" } }
    - let: { api_errors: null }
  limit: # QWEN-20
    - let: { api_errors: 7 }
    - { end: null, error: { code: 429, message: Rate limit exceeded. Try again later. } }
  end:
    - if: refused or stop == 'cancelled'
      then:
        - if: stop == 'cancelled' and left
          then:
            - let: { refused: true }
            - { manner: finish, params: { call: "${left.call}", id: "${left.id}", failed: true, said: Tool call was cancelled before execution. } }
        - { if: "stop != 'cancelled'", manner: drain }
        - { respond: session/prompt, result: { stopReason: "${stop}" } }
      else:
        - manner: model_call
        - respond: session/prompt
          result: { stopReason: "${stop}", _meta: { qwen.branchPoint: { assistantRecordUuid: "record-${turn}", checkpointUuid: "checkpoint-${turn}" } } }
    - let: { refused: false }

  read: # QWEN-14 to 16
    - if: not refused
      manner: read_file
      params: { id: read_file, label: ReadFile, kind: read, title: "${relative}${' (lines ' ~ line ~ '-' ~ (line + limit - 1) ~ ')' if line and limit}", args: { file_path: "${path}", offset: "${line - 1 if line else none}", limit: "${limit}" } }
  write:
    - if: not refused
      manner: change
      params: { id: write_file, label: WriteFile, kind: edit, title: "Writing to ${relative}", args: { file_path: "${path}", content: "${text}" } }
  edit:
    - if: not refused
      manner: change
      params: { id: edit, label: Edit, kind: edit, title: "${relative}", args: { file_path: "${path}", old_string: "${old}", new_string: "${new}" } }
  remove: null
  run: # QWEN-17
    - if: not refused
      manner: tool
      params:
        id: run_shell_command
        label: Shell
        kind: execute
        title: ${command} (Run a command)
        args: { command: "${command}", description: Run a command }
        grant: ": ${command|split|first} *"
        failed: ${exit != 0}
        said: "Command: ${command}\nDirectory: (root)\nOutput: ${output|trim or '(empty)'}\nError: (none)\nExit Code: ${exit}\nSignal: (none)\nProcess Group PGID: …"
        raw: { type: shell_result, version: 1, text: "${output|trim}", output: "${output|trim}", directory: "${workspace}", exitCode: "${exit}", signal: null, pid: 376, error: null, outcome: "${'failed' if exit else 'completed'}", notices: [], truncated: false, outputFiles: [] }
  mcp: # QWEN-25
    - if: not refused
      manner: tool
      params: { id: "mcp__${server}__${tool}", label: ToolCall, kind: other, title: "${input|tojson}", args: "${input}", grant: ": ${tool}", said: "${output}", raw: "${output}" }
  delegate: # QWEN-23
    - if: not refused
      manner: subagent
      params: { id: agent, label: Agent, kind: other, title: "${task}", ready: false, args: &delegated { description: "${task}", prompt: "${task}", subagent_type: general-purpose, run_in_background: false } }
  ask: # QWEN-5, QWEN-6
    - let: { asked: &asked { $each: "${questions}", $item: { question: "${item.question}", header: "${item.header or 'Question'}", options: { $each: "${item.options}", $item: { label: "${item}", description: "${item}" } }, multiSelect: "${item.multiple}" } } }
    - if: not refused
      manner: question
      params: { id: ask_user_question, label: AskUserQuestion, kind: think, title: "Ask user ${questions|length} question${'s' if questions[1]}", args: { questions: "${asked}" } }
  plan: # QWEN-24
    - if: not refused
      then:
        - manner: model_call
        - update: plan
          params:
            entries: { $each: "${tasks}", $item: { content: "${item.content}", priority: medium, status: "${item.status}", _meta: { qwenTodo: { id: "${index|string}" } } } }
            _meta: { stats: { promptTokens: 1200, cachedTokens: 200, candidateTokens: 30, apiTimeMs: 100 }, qwenTodoPlan: { id: plan-1 }, qwenTranscript: { planToolCallId: "call_${call}" } }
        - manner: drain

  opened:
    - let: { current_mode: default, current_model: null, drains: true }
    - update: available_commands_update
      params:
        availableCommands:
          - { name: status, description: Show the version, input: { hint: "" }, _meta: { source: builtin-command, sourceLabel: Built-in, supportedModes: [acp], subcommands: [paths], modelInvocable: false, altNames: [about] } }
          - { name: advisor, description: Ask another model, input: null, _meta: { source: builtin-command, sourceLabel: Built-in, supportedModes: [acp], subcommands: [], modelInvocable: false } }
  mode_set: # QWEN-3
    - { notify: qwen/notify/session/mode-update, params: { v: 1, sessionId: "${session}", currentModeId: "${mode}", legacyFrameSent: "${legacy}", planExecutionMode: "${current_mode if mode == 'plan' else none}" } }
    - let: { current_mode: "${mode}" }
  model_set:
    - { notify: qwen/notify/session/model-update, params: { v: 1, sessionId: "${session}", currentModelId: "${model}" } }
    - let: { current_model: "${model}" }
  model_call:
    - { if: not has_usage, manner: usage, params: { input: 1200, output: 30, total: 1230, thought: 10, cached_read: 200, context_used: "${none if parent else 1200}" } }
  drain: # QWEN-2
    - if: drains
      then:
        - let: { principal: "${answer}" }
        - { request: craft/drainMidTurnQueue, params: { sessionId: "${session}", todoStopGuardWatchQueuedPrompt: "${none if refused else true}" } }
        - let: { drains: "${answer.error.code != -32601}", answer: "${principal}" }
  prepare: # QWEN-7
    - update: tool_call
      params: { toolCallId: "call_${call}", status: pending, title: "${label}", content: [], locations: [], kind: "${kind}", rawInput: {}, _meta: { toolName: "${'tool_call' if server else id}", provenance: builtin, phase: preparing, subagentSessionReady: "${ready}" } }
    - manner: model_call
  start:
    - update: tool_call_update
      params: { toolCallId: "call_${call}", status: in_progress, title: "${label}: ${title}", content: [], locations: "${locations or []}", kind: "${kind}", rawInput: "${args}", _meta: { toolName: "${id}", provenance: builtin, subagentSessionReady: "${ready}" } }
    - let: { goes: true }
  permit: # QWEN-10
    - let:
        offered:
          - { optionId: proceed_always_project, name: "Always Allow in project${grant}", kind: allow_always }
          - { optionId: proceed_always_user, name: "Always Allow for user${grant}", kind: allow_always }
    - permission: { toolCallId: "call_${call}", status: pending, title: "${title}", content: "${diff or []}", locations: "${[{'path': path}] if path else []}", kind: "${kind}", rawInput: "${args}", _meta: { toolName: "${id}", qwenInteractionKind: "${'user_question' if questions else none}", qwenQuestions: "${args.questions if questions else none}" } }
      params:
        options: "${(offered if lasting is undefined else lasting) + [{'optionId': 'proceed_once', 'name': 'Submit' if questions else 'Allow', 'kind': 'allow_once'}, {'optionId': 'cancel', 'name': 'Cancel' if questions else 'Reject', 'kind': 'reject_once'}]}"
      expect: ${expect}
    - let: { goes: "${choose != 'nothing' and answer.allowed}" }
    - { if: "choose == 'nothing'", let: { left: { call: "${call}", id: "${id}" } } }
    - if: not goes and choose != 'nothing'
      then:
        - let: { refused: true }
        - { manner: finish, params: { failed: true, said: 'Tool "${id}" was canceled by the user.', raw: null, diff: null } }
  finish:
    - update: tool_call_update
      params:
        toolCallId: call_${call}
        status: ${'failed' if failed else 'completed'}
        content: "${diff or [{'type': 'content', 'content': {'type': 'text', 'text': said}}]}"
        _meta: { toolName: "${id}", provenance: "${'mcp' if server else 'builtin'}", serverId: "${server}" }
        rawOutput: ${raw}
    - { if: not refused, manner: drain }
  tool:
    - manner: prepare
    - { if: "current_mode != 'yolo' or choose or expect", then: [{ manner: permit }], else: [{ manner: start }] }
    - { if: goes, manner: finish }
  read_file:
    - manner: prepare
    - if: relative[0] == '/' or relative[:3] == '../'
      then: [{ manner: permit, params: { expect: null } }]
      else: [{ manner: start, params: { locations: "${[{'path': path, 'line': line - 1 if line else none}]}" } }]
    - if: goes and before is none
      manner: finish
      params: { failed: true, said: "File not found: ${path}", raw: File not found. }
    - if: goes and before is string
      then:
        - if: client.fs.readTextFile
          then: [{ request: fs/read_text_file, params: { path: "${path}", limit: "${limit or 1000}", line: "${line}" }, expect: "${expect}" }]
          else: [{ let: { answer: { result: { content: "${before}" } } } }]
        - let: { part: "lines ${line or 1}-${(line or 1) + (answer.result.content or '')|split('\\n')|list|length - 1} of ${before|split('\\n')|list|length}" }
        - if: answer.error
          then: [{ manner: finish, params: { failed: true, said: &unread "Error reading file ${relative if relative[0] != '/' else '../' ~ name}: ${answer.error.message} (cause: ${answer.error.code}: ${answer.error.message})", raw: *unread } }]
          else:
            - manner: finish
              params:
                said: "${'Showing ' ~ part ~ ' total lines.\\n\\n---\\n\\n' if line or limit}${answer.result.content}"
                raw: "${'Read ' ~ part ~ ' from ' ~ relative if line or limit else ''}"
  change:
    - manner: prepare
    - if: current_mode != 'yolo' or choose or expect
      then: [{ manner: fetch }]
      else: [{ let: { answer: { result: { content: "${before}" } } } }]
    - let: { base: "${answer.result.content or ''}", goes: true }
    - let: { changed: "${base|split(old, 1)|join(new) if old and old in base else after}" }
    - let: { edits: [{ type: diff, path: "${path}", oldText: "${base}", newText: "${changed}" }] }
    - if: not answer.error
      then:
        - if: current_mode not in ['auto-edit', 'yolo'] or choose or expect
          then:
            - { manner: permit, params: { diff: "${edits}", lasting: [{ optionId: proceed_always, name: Allow All Edits, kind: allow_always }] } }
            - { if: "answer.choice == 'allow_always'", mode: auto-edit }
          else: [{ manner: start, params: { locations: [{ path: "${path}", line: null }] } }]
        - { if: goes, manner: fetch }
    - if: goes and not answer.error
      then:
        - if: client.fs.writeTextFile
          then:
            - request: fs/write_text_file
              params: { path: "${path}", content: "${changed}", _meta: { bom: false, encoding: "${'utf-8' if before is string else none}", lineEnding: "${('crlf' if '\\r\\n' in base else 'lf') if before is string else none}", qwen-code/tool-write-origin: { version: 1, source: "${id}" } } }
          else: [{ manner: apply }]
    - if: goes and answer.error
      then:
        - let: { why: "${'Error writing to file: ' if not old}${answer.error.message} (cause: ${answer.error.code}: ${answer.error.message})" }
        - { manner: finish, params: { failed: true, said: "${why}", raw: "${'Error writing file: ' if old}${why}" } }
    - if: goes and not answer.error
      manner: finish
      params:
        diff: ${edits}
        raw:
          fileDiff: "Index: ${name}\n…"
          fileName: ${name}
          filePath: ${path}
          originalContent: ${base}
          newContent: ${changed}
          diffStat: { model_added_lines: 1, model_removed_lines: 1, model_added_chars: 4, model_removed_chars: 4, user_added_lines: 0, user_removed_lines: 0, user_added_chars: 0, user_removed_chars: 0 }
  fetch: # It looks at the disk first, and never asks for a missing file (QWEN-15).
    - if: client.fs.readTextFile and before is string
      then: [{ request: fs/read_text_file, params: { path: "${path}" } }]
      else: [{ let: { answer: { result: { content: "${before}" } } } }]
  question:
    - manner: prepare
    - { manner: permit, params: { lasting: [] }, rule: QUESTION-5 }
    - if: answers and not choose and not expect
      check: ${answer.result.answers}
      rule: QUESTION-5
      expect: { $each: "${answers}", $key: "${index}", $item: "${item|join(', ') if item is sequence else none if item is none else item|string}" }
    - let: { given: { $each: "${asked}", $item: "**${item.header}**: ${answer.result.answers[index|string]}" } }
    - if: goes
      manner: finish
      params:
        said: &given "User has provided the following answers:\n\n${given|join('\\n') if answer.result.answers else 'No valid answers were provided.'}"
        raw: { type: ask_user_question_answers, text: *given, answers: { $each: "${questions}", $item: { question: "${item.question}", answer: "${answer.result.answers[index|string]}" } } }
  subagent:
    - manner: prepare
    - { if: "current_mode != 'yolo' or choose or expect", then: [{ manner: permit }], else: [{ let: { goes: true } }] }
    - if: goes
      then:
        - manner: start
        - { update: tool_call_update, params: { toolCallId: "call_${call}", _meta: { toolName: agent, subagentSessionReady: true } } }
        - let: { child: { parentToolCallId: "call_${call}", subagentType: general-purpose } }
        - { update: agent_message_chunk, params: { content: { type: text, text: "${reply}" }, _meta: "${child}" } }
        - { manner: model_call, params: { parent: "${child}" } }
        - manner: finish
          params:
            said: ${reply}
            raw:
              type: task_execution
              subagentName: general-purpose
              taskDescription: ${task}
              taskPrompt: ${task}
              executionMode: foreground
              subagentSessionReady: true
              status: completed
              tokenCount: 30
              terminateReason: GOAL
              result: ${reply}
              executionSummary: { rounds: 1, totalDurationMs: 100, totalToolCalls: 0, successfulToolCalls: 0, failedToolCalls: 0, successRate: 0, inputTokens: 1200, outputTokens: 30, thoughtTokens: 10, cachedTokens: 200, totalTokens: 1230, toolUsage: [] }

real:
  env:
    OPENAI_API_KEY: dummy
    OPENAI_BASE_URL: ${model}/v1
    OPENAI_MODEL: qwen3-coder-plus
    QWEN_CODE_SYSTEM_SETTINGS_PATH: ${home}/system.json
    QWEN_CODE_SYSTEM_DEFAULTS_PATH: ${home}/defaults.json
    QWEN_CODE_NO_RELAUNCH: "1"
  home:
    .qwen/settings.json:
      general: { enableAutoUpdate: false }
      telemetry: { enabled: false }
      privacy: { usageStatisticsEnabled: false }
      security: { auth: { selectedType: openai } }
      tools: { approvalMode: default, todoWrite: { enabled: true } }
      skills: { disabledLevels: [bundled] }
      memory: { enableManagedAutoMemory: false }
      ui: { enableFollowupSuggestions: false }
      model: { generationConfig: { maxRetries: 0 } }
  inherits: [.env, .qwen/.env]
  tools:
    read: { name: read_file, arguments: { file_path: "${path}", offset: "${line - 1 if line else none}", limit: "${limit}" } }
    write: { name: write_file, arguments: { file_path: "${path}", content: "${text}" }, needs_read: true }
    edit: { name: edit, arguments: { file_path: "${path}", old_string: "${old}", new_string: "${new}" }, needs_read: true }
    run: { name: run_shell_command, arguments: { command: "${command}", description: Run a command } }
    plan: { name: todo_write, arguments: { todos: { $each: "${tasks}", $item: { id: "${index|string}", content: "${item.content}", status: "${item.status}" } } } }
    ask: { name: ask_user_question, arguments: { questions: *asked } }
    delegate: { name: agent, arguments: *delegated, inner_reply: "${reply}" }
  usage: { input: 1200, output: 30, thought: 10, cached_read: 200 }
  limit:
    status: 429
    headers: { retry-after-ms: "1" } # Its seven attempts would take over a minute.
    body: { error: { message: The rate limit is reached., type: rate_limit_error, code: rate_limit_exceeded } }
  varies: [rawOutput.pid, rawOutput.diffStat, _meta.stats]
