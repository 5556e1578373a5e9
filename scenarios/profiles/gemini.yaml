profile: 1
about: Gemini CLI 0.72.0, as `gemini --acp`. Every quirk here is that version's.
evidence: { recording: Gemini CLI 0.72.0 }

answers:
  initialize:
    result:
      protocolVersion: 1
      authMethods:
        - { id: oauth-personal, name: Log in with Google, description: A Google account }
        - { id: gemini-api-key, name: Gemini API key, description: A key, _meta: { api-key: { provider: google } } }
        - { id: vertex-ai, name: Vertex AI, description: A Vertex key }
        - { id: gateway, name: AI API Gateway, description: A gateway, _meta: { gateway: { protocol: google, restartRequired: "false" } } }
      agentInfo: { name: gemini-cli, title: Gemini CLI, version: 0.72.0 }
      agentCapabilities:
        loadSession: true
        promptCapabilities: { image: true, audio: true, embeddedContext: true }
        mcpCapabilities: { http: true, sse: true }
  authenticate: {}
  session/new:
    result:
      sessionId: s${sessions}
      modes: &modes
        availableModes:
          - { id: default, name: Default, description: Asks first }
          - { id: autoEdit, name: Auto Edit, description: Edits unasked }
          - { id: yolo, name: YOLO, description: Never asks }
          - { id: plan, name: Plan, description: Only reads }
        currentModeId: default
      models: &models
        availableModels:
          - { modelId: auto, name: Auto, description: Picks a model }
          - { modelId: gemini-2.5-pro, name: gemini-2.5-pro }
          - { modelId: gemini-3.8-flash, name: gemini-3.8-flash }
        currentModelId: auto
    after: [{ manner: opened }]
  session/load: { result: { modes: *modes, models: *models }, after: [{ manner: opened }] }
  session/set_mode: { before: [{ mode: "${request.params.modeId}" }] }
  session/set_model: {}
  session/set_config_option: null
  session/list: null
  session/resume: null

manners:
  turn: [{ let: { turn_usage: null, left: null } }]
  say:
    - update: agent_message_chunk
      params: { content: { type: text, text: "${text}" } }
  think: # GEMINI-19
    - update: agent_thought_chunk
      params: { content: { type: text, text: "${text if text[:2] == '**' else '****\n' ~ text}" } }
  mode: # GEMINI-13
    - say: "[MODE_UPDATE] ${mode}"
    - let: { current_mode: "${mode}" }
  usage:
    - if: context_used is number
      update: usage_update
      params: { used: "${context_used}", size: "${context_size or 1048576}" }
    - if: input is number or output is number or total is number
      let:
        turn_usage: { inputTokens: "${input}", outputTokens: "${output}", cachedReadTokens: "${cached_read or none}", thoughtTokens: "${thought or none}", totalTokens: "${total}" }
  limit: # GEMINI-16
    - { end: null, error: { code: 429, message: You have exhausted your daily quota on this model. } }
  end: # GEMINI-12, GEMINI-15
    - { if: "stop != 'cancelled'", manner: model_call }
    - { if: "stop == 'cancelled' and left", manner: fail, params: { kind: "${left.kind}", why: 'Tool "${left.id}" was canceled by the user.' } }
    - let: { turn_tokens: { input_tokens: "${turn_usage.inputTokens}", output_tokens: "${turn_usage.outputTokens}" } }
    - if: turn_usage and stop != 'cancelled'
      then:
        - respond: session/prompt
          result:
            stopReason: ${stop}
            usage: ${turn_usage}
            _meta: { quota: { token_count: "${turn_tokens}", model_usage: [{ model: gemini-3.8-flash, token_count: "${turn_tokens}" }] } }
      else: [{ respond: session/prompt, result: { stopReason: "${stop}" } }]
    - let: { turn_usage: null }

  read: # GEMINI-2
    - manner: tool
      params: { id: read_file, kind: read, title: "${relative}", locations: [{ path: "${path}", line: "${line}" }] }
  write:
    - manner: tool
      params: { id: write_file, kind: edit, title: "Writing to ${relative}", locations: [{ path: "${path}" }] }
  edit:
    - manner: tool
      params: { id: replace, kind: edit, title: "${relative}: ${old[:30]} => ${new[:30]}", locations: [{ path: "${path}" }] }
  remove: null
  run: # GEMINI-8: no exit code, and `completed` whatever it was
    - manner: tool
      params: { id: run_shell_command, kind: execute, title: "${command}", note: "[current working directory ${workspace}]" }
  mcp: # GEMINI-9
    - manner: tool
      params:
        id: mcp_${server}_${tool}
        kind: other
        title: ${tool} (${server} MCP Server)
        meta: { gemini-cli: { mcp: { server_name: "${server}", tool_name: "${tool}" } } }
        lasting:
          - { optionId: proceed_always_server, name: "Allow all of ${server} for this session", kind: allow_always }
          - { optionId: proceed_always_tool, name: "Allow ${tool} for this session", kind: allow_always }
  delegate: # GEMINI-22: the subagent is invisible
    - manner: tool
      params: { id: invoke_agent, kind: think, title: "Delegating to agent 'generalist'" }
  plan: # GEMINI-21: no items are sent
    - manner: tool
      params: { id: write_todos, kind: other, title: "Set ${tasks|length} todo(s)" }
  ask: # It has no such tool, so the question is a block of text (QUESTION-1).
    - let: { block: { questions: { $each: "${questions}", $item: { question: "${item.question}", header: "${item.header}", options: "${item.options}", multiSelect: "${item.multiple}" } } } }
    - say: <question>${block}</question>
    - end
    - { if: "choose != 'nothing'", manner: react }
    - if: not choose or choose[:5] == 'allow'
      then:
        - { await: session/prompt, rule: QUESTION-3 }
        - let: { wanted: { $all_of: { $each: "${answers}", $item: { $all_of: { $each: "${item if item is sequence or item is none else [item]}", $item: { $contains: "${item|string}" } } } } } }
        - { check: "${prompt|map(attribute='text')|join}", expect: "${wanted}", rule: QUESTION-3 }

  opened: # GEMINI-23
    - let: { current_mode: default }
    - update: available_commands_update
      params: { availableCommands: [{ name: memory, description: Manage memory }, { name: memory show, description: Show memory }] }
  model_call:
    - if: not has_usage
      then:
        - let: { calls: "${(turn_usage.outputTokens or 0) // 30 + 1}" }
        - manner: usage
          params: { context_used: 1230, input: "${1200 * calls}", output: "${30 * calls}", cached_read: "${200 * calls}", thought: "${10 * calls}", total: "${1230 * calls}" }
  tool:
    - manner: model_call
    - let: { call_id: "${id}__${id}_${1798913600000 + call}_0", goes: false }
    - if: path and (relative[0] == '/' or relative[:3] == '../') # GEMINI-5
      then: [{ manner: fail, params: { why: 'Path not in workspace: Attempted path "${path}" resolves outside the allowed workspace directories: …' } }]
      else:
        - { if: "kind == 'read'", manner: read_disk }
        - { if: "kind == 'edit'", manner: change }
        - if: not path
          then:
            - manner: begin
              params:
                asks: ${kind != 'think' and current_mode != 'yolo'}
                content: "${[{'type': 'content', 'content': {'type': 'text', 'text': note}}] if note else []}"
            - if: goes
              manner: report
              params: { status: completed, content: "${[{'type': 'content', 'content': {'type': 'text', 'text': output|trim}}] if output else []}" }
  read_disk:
    - { manner: report, params: { status: in_progress, content: [] } }
    - let: { lines: "${(before or '')|split('\\n')|list|length}" }
    - if: before is none
      then: [{ manner: fail, params: { why: "File not found: ${path}" } }]
      else:
        - manner: report
          params: { status: completed, content: "${[{'type': 'content', 'content': {'type': 'text', 'text': 'Read lines ' ~ (line or 1) ~ '-' ~ [(line or 1) + (limit or lines) - 1, lines]|min ~ ' of ' ~ lines ~ ' from ' ~ relative}}] if line or limit else []}" }
  change: # GEMINI-1, GEMINI-3
    - let: { base: null }
    - { if: "current_mode not in ['autoEdit', 'yolo'] or choose or expect", manner: fetch }
    - if: base is string
      then:
        - { manner: begin, params: { asks: true, content: "${diff}" } }
        - { if: "answer.choice == 'allow_always'", mode: autoEdit }
      else: [{ manner: report, params: { status: in_progress, content: [] } }, { let: { goes: true } }]
    - if: goes
      then:
        - manner: fetch
        - if: base is not string
          then: [{ manner: fail, params: { why: "${'[object Object]' if old else 'Error checking existing file: ' ~ answer.error.message}" } }]
          else:
            - if: client.fs.writeTextFile
              then: [{ request: fs/write_text_file, params: { path: "${path}", content: "${changed}" } }]
              else: [{ manner: apply }]
            - if: answer.error # GEMINI-4
              then: [{ manner: fail, params: { why: "[object Object]" } }]
              else: [{ manner: report, params: { status: completed, content: "${diff}" } }]
  fetch:
    - if: client.fs.readTextFile
      then: [{ request: fs/read_text_file, params: { path: "${path}" } }]
      else: [{ let: { answer: { result: { content: "${before or ''}" } } } }]
    - let: { base: "${answer.result.content}" }
    - let: { changed: "${base|split(old, 1)|join(new) if old and base and old in base else after}" }
    - let: { diff: [{ type: diff, path: "${path}", oldText: "${base}", newText: "${changed}", _meta: { kind: "${'add' if not base else 'modify' if changed else 'delete'}" } }] } # GEMINI-30
  begin: # GEMINI-7, GEMINI-10
    - if: asks or choose or expect
      then:
        - { manner: report, params: { status: pending } }
        - permission: { toolCallId: "${call_id}", status: pending, title: "${title}", content: "${content}", locations: "${locations or []}", kind: "${kind}", _meta: "${meta}" }
          params:
            options: "${(lasting or [{'optionId': 'proceed_always', 'name': 'Allow for this session', 'kind': 'allow_always'}]) + [{'optionId': 'proceed_once', 'name': 'Allow', 'kind': 'allow_once'}, {'optionId': 'cancel', 'name': 'Reject', 'kind': 'reject_once'}]}"
          expect: ${expect}
        - if: choose != 'nothing'
          then:
            - let: { goes: "${answer.allowed}" }
            - { if: not goes, manner: fail, params: { why: 'Tool "${id}" was canceled by the user.' } }
          else: [{ let: { left: { id: "${id}", kind: "${kind}" } } }]
      else:
        - { manner: report, params: { status: in_progress } }
        - let: { goes: true }
  report: # GEMINI-6: no rawInput
    - update: ${'tool_call_update' if status == 'completed' else 'tool_call'}
      params: { toolCallId: "${call_id}", status: "${status}", title: "${title}", content: "${content}", locations: "${locations or []}", kind: "${kind}" }
  fail:
    - update: tool_call_update
      params: { toolCallId: "${call_id}", status: failed, content: [{ type: content, content: { type: text, text: "${why}" } }], kind: "${kind}" }

real:
  env:
    GEMINI_API_KEY: dummy
    GOOGLE_GEMINI_BASE_URL: ${model}
    GEMINI_CLI_SYSTEM_SETTINGS_PATH: ${home}/system.json
    GEMINI_CLI_SYSTEM_DEFAULTS_PATH: ${home}/defaults.json
    GEMINI_CLI_NO_RELAUNCH: "1"
  home:
    .gemini/settings.json:
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false }
      telemetry: { enabled: false }
      privacy: { usageStatisticsEnabled: false }
      security: { auth: { selectedType: gemini-api-key }, folderTrust: { enabled: false } }
  inherits: [.env, .gemini/.env]
  tools:
    read: { name: read_file, arguments: { file_path: "${path}", start_line: "${line}", end_line: "${(line or 1) + limit - 1 if limit else none}" } }
    write: { name: write_file, arguments: { file_path: "${path}", content: "${text}" } }
    edit: { name: replace, arguments: { file_path: "${path}", instruction: Change it., old_string: "${old}", new_string: "${new}" } }
    run: { name: run_shell_command, arguments: { command: "${command}" } }
    plan:
      name: write_todos
      arguments: { todos: { $each: "${tasks}", $item: { description: "${item.content}", status: "${item.status}" } } }
      env: { GEMINI_MODEL: gemini-2.5-pro } # No other model is offered the tool.
  asides:
    - when: { body: { generationConfig: { responseJsonSchema: { $contains: complexity_score } } } } # It picks a model.
      say: '{"complexity_reasoning":"Simple.","complexity_score":10}'
  usage: { input: 1200, output: 30, thought: 10, cached_read: 200 }
  limit:
    status: 429
    body:
      error:
        code: 429
        message: The quota is used up.
        status: RESOURCE_EXHAUSTED
        details: [{ "@type": type.googleapis.com/google.rpc.QuotaFailure, violations: [{ quotaId: RequestsPerDay }] }]
