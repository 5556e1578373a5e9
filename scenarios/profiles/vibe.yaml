profile: 1
about: Mistral Vibe 3.0.2, as `vibe-acp`. Every quirk here is that version's.
evidence: { recording: Mistral Vibe 3.0.2 }

answers:
  initialize:
    result:
      protocolVersion: 1
      agentCapabilities:
        loadSession: true
        promptCapabilities: { image: true, audio: false, embeddedContext: true }
        sessionCapabilities: { list: {}, fork: {}, close: {} }
      authMethods: # VIBE-5
        $each: "${[1] if client._meta['terminal-auth'] else []}"
        $item:
          id: vibe-setup
          name: Register your API Key
          description: Asks for a key
          type: terminal
          args: &setup [/nonexistent/vibe-acp, --setup]
          _meta: { terminal-auth: { command: /nonexistent/python, args: *setup, label: Mistral Vibe Setup } }
      agentInfo: { name: "@mistralai/mistral-vibe", title: Mistral Vibe, version: 3.0.2 }
  authenticate: {}
  session/new: # VIBE-1, VIBE-27
    before: [{ let: { totals: null, untitled: true } }, { manner: tally }]
    result:
      sessionId: s${sessions}
      modes: &modes
        currentModeId: accept-edits
        availableModes: { $each: &named [{ id: ask, name: Ask }, { id: accept-edits, name: Accept Edits }, { id: auto-approve, name: Auto Approve }], $item: { id: "${item.id}", name: "${item.name}", description: "Mode ${item.id}" } }
      configOptions: &options
        - id: mode
          name: Session Mode
          category: mode
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'mode' else request.params.configId and current_mode) or 'accept-edits'}"
          options: { $each: *named, $item: { value: "${item.id}", name: "${item.name}", description: "Mode ${item.id}" } }
        - id: model
          name: Model
          category: model
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'model' else request.params.configId and current_model) or 'mistral-medium-3.5'}"
          options: { $each: [mistral-medium-3.5, devstral-small], $item: { value: "${item}", name: "${item}", description: A model } }
        - id: thinking
          name: Thinking
          category: thinking
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'thinking' else request.params.configId and current_thinking) or 'off'}"
          options: { $each: ["off", low, medium, high, max], $item: { value: "${item}", name: "${item}" } }
      _meta: &trust { workspace_trust: { status: untrusted, details: null } }
    after: [{ manner: opened }]
  session/load: # VIBE-31
    before: [{ manner: tally }]
    result: { modes: *modes, configOptions: *options, _meta: *trust }
    after: [{ manner: opened }]
  session/resume: { after: [{ manner: tally }, { manner: opened }] } # VIBE-32
  session/fork: { result: { sessionId: "s${sessions}", modes: *modes, configOptions: *options } }
  session/list: { result: { sessions: [] } }
  session/close: {}
  session/set_mode: { after: [{ let: { current_mode: "${request.params.modeId}" } }] } # VIBE-26
  session/set_config_option:
    result: { configOptions: *options }
    after:
      - { if: "request.params.configId == 'mode'", let: { current_mode: "${request.params.value}" } }
      - { if: "request.params.configId == 'model'", let: { current_model: "${request.params.value}" } }
      - { if: "request.params.configId == 'thinking'", let: { current_thinking: "${request.params.value}" } }
  session/set_model: null

manners:
  turn: # VIBE-7, VIBE-8
    - { if: untitled, manner: retitle, params: { title: "${(prompt[0].text or 'Untitled')[:50]}" } }
    - manner: echo
      params: { at: 0 }
    - { if: not has_usage, manner: tally }
    - let: { turn_usage: null, left: null }
  say:
    - { update: agent_message_chunk, params: { content: { type: text, text: "${text}" }, messageId: "assistant-${message}" } }
  think:
    - { update: agent_thought_chunk, params: { content: { type: text, text: "${text}" }, messageId: "reasoning-${message}" } }
  mode: null
  usage: # VIBE-29: these are the session's totals
    - let: { totals: { input: "${input}", output: "${output}", total: "${total}", cached: "${cached_read}", used: "${context_used}", size: "${context_size}", cost: "${cost}" } }
    - { if: context_used is number, manner: tally }
    - if: input is number or output is number or total is number
      let: { turn_usage: { totalTokens: "${total}", inputTokens: "${input}", outputTokens: "${output}", cachedReadTokens: "${cached_read or none}" } }
  limit: # VIBE-33, VIBE-34
    - { notify: _session/retrying, params: { sessionId: "${session}", category: rate_limited, detail: HTTP 429 } }
    - { end: null, error: { code: -31001, message: "Rate limit exceeded for local (model: mistral-medium-3.5).", data: { provider: local, model: mistral-medium-3.5 } } }
  end:
    - { if: "stop == 'cancelled' and left", manner: interrupt, params: { call: "${left.call}", kind: "${left.kind}", meta: "${left.meta}", locations: "${left.locations}" } }
    - if: not has_usage
      then: [{ manner: spend, params: { replies: "${0 if stop == 'cancelled' else 1}" } }, { manner: tally }]
    - { respond: session/prompt, result: { stopReason: "${stop}", usage: "${turn_usage}" } }
    - { if: untitled, manner: retitle, params: { title: A short title } }
    - let: { untitled: false }

  # It never calls `fs/*` or `terminal/*` (VIBE-3).
  read:
    - let: { part: "${(before or '')|lines|list}" }
    - let: { part: "${part[(line or 1) - 1:(line or 1) - 1 + (limit or 2000)]}" }
    - manner: tool
      params:
        title: Reading ${relative}
        kind: read
        meta: { tool_name: read_file, effect_kind: file_read }
        locations: [{ path: "${path}", _meta: { type: "${'file_range' if line or limit else 'file'}", offset: "${line}", limit: "${limit}" } }]
        args: "${{'filePath': relative, 'offset': line, 'limit': limit or 2000}}"
        expect: null
        failure: "${'File not found at: ' ~ path if before is none else none}"
        said: ["Read ${part|length} line${'s' if part|length != 1} from ${relative}"]
        raw: "${{'filePath': path, 'content': part|join('\\n') ~ '\\n' if line or limit else before, 'numLines': part|length, 'startLine': line or 1, 'requestedOffset': line, 'requestedLimit': limit or 2000, 'totalLines': none, 'wasTruncated': (line or 1) - 1 + part|length < (before or '')|lines|length}}"
  write: # VIBE-16: no old text, even for a file that existed
    - manner: tool
      params:
        title: Writing ${relative}
        kind: edit
        meta: { tool_name: write_file, effect_kind: file_write }
        locations: [{ path: "${path}" }]
        args: { filePath: "${relative}", content: "${text}" }
        diff: { newText: "${text}" }
        said: ["${'Created' if before is none else 'Updated'} ${relative}"]
        raw: "${{'filePath': path, 'content': text, 'fileExisted': before is string, 'previousContent': before}}"
  edit: # VIBE-15: only the fragment
    - manner: tool
      params:
        title: Editing ${relative}
        kind: edit
        meta: { tool_name: edit, effect_kind: file_edit }
        locations: [{ path: "${path}" }]
        args: { filePath: "${relative}", changes: [{ oldString: "${old}", newString: "${new}", replaceAll: false }] }
        diff: { oldText: "${old}", newText: "${new}" }
        failure: "${none if old in (before or '') else 'The old text is not in ' ~ path}"
        said: ["Edited ${relative}"]
        raw:
          file: ${path}
          oldString: null
          newString: null
          occurrences: [{ startLine: &line "${((before or '')|split(old)|first ~ '.')|lines|length}", newStartLine: *line, oldText: "${old}", newText: "${new}" }]
          previousContent: ${before}
  remove: null
  run: # VIBE-18: no exit code, and `completed` whatever it was
    - manner: tool
      params:
        title: "bash: ${command}"
        kind: execute
        meta: { tool_name: bash, effect_kind: shell }
        args: { command: "${command}" }
        guarded: true
        grant: { scope: command_pattern, invocation_pattern: "${command}", session_pattern: &pattern "${(command|split|list)[:2 if command|split|first in ['cargo', 'git', 'make', 'npm'] else 1]|join(' ')} *", label: *pattern }
        said: ["${output or none}"]
        raw: { stdout: "${output}", stderr: "", output: "", truncated: false }
  mcp: # VIBE-38
    - manner: tool
      params:
        title: &name mcp_${server}.${tool}
        kind: other
        meta: { tool_name: *name, effect_kind: tool }
        args: ${input}
        guarded: true
        said: ["${output}", *name]
        raw: { type: success, content: [{ type: text, text: "${output}" }], _meta: { approval: { approvalSource: user, approvalType: ask, decision: execute } } }
  delegate: # VIBE-39: the child's text is not sent
    - let: { spawn: { tool_name: agents.spawn, effect_kind: subagent, agent: generic, task: "${task}" } }
    - { manner: announce, params: { title: Starting scout, kind: think, meta: "${spawn}", args: &spawn { task: "${task}", agent: generic } } }
    - update: tool_call_update
      params: { toolCallId: "effect-${call}", kind: think, status: completed, title: Starting scout, content: [{ type: content, content: { type: text, text: Started scout } }], rawInput: *spawn, _meta: "${dict(spawn, child_session_id='child-' ~ call)}" }
  plan: # VIBE-22: the same plan twice
    - let: { todos: &todos { $each: "${tasks}", $item: { id: "${(index + 1)|string}", content: "${item.content}", status: "${item.status}", priority: medium } } }
    - { manner: announce, params: { title: "Writing ${tasks|length} todos", kind: other, meta: &todo { tool_name: vibe.todo, effect_kind: todo }, args: { action: write, todos: "${todos}" } } }
    - manner: entries
    - { manner: finish, params: { kind: other, meta: *todo, said: ['{"verb": "Updated", "todos": ${todos|tojson}, "total_count": ${tasks|length}, "message": "Updated ${tasks|length} todos"}', "Updated ${tasks|length} todos"], raw: { todos: "${todos}" } } }
    - manner: entries
  ask: # VIBE-41, VIBE-42: the form names a call that was never announced
    - { if: not client.elicitation.form is defined, skip: vibe asks only a client that can show forms }
    - manner: announce
      params:
        title: "Asking: ${questions|length ~ ' questions' if questions[1] else questions[0].question}"
        kind: other
        meta: &ask { tool_name: ui.ask_user_question, effect_kind: user_question }
        args:
          questions: { $each: "${questions}", $item: { question: "${item.question}", header: "${item.header or ''}", options: { $each: "${item.options}", $item: { label: "${item}", description: "" } }, multiSelect: "${item.multiple}", hideOther: false } }
          footerNote: null
    - let: { choices: { $each: "${questions}", $item: { $each: "${item.options}", $item: { const: "${item}", title: "${item}" } } } }
    - request: elicitation/create
      rule: QUESTION-8
      params:
        toolCallId: call_${call}
        message: User input required
        mode: form
        requestedSchema:
          properties:
            $each: ${questions}
            $key: q${index}
            $item:
              title: ${item.header}
              description: ${item.question}
              oneOf: ${none if item.multiple else choices[index]}
              items: "${{'anyOf': choices[index]} if item.multiple else none}"
              type: ${'array' if item.multiple else 'string'}
          required: { $each: "${questions}", $item: "q${index}" }
      expect: ${expect}
    - if: answers and not choose and not expect
      check: ${answer.result}
      rule: QUESTION-8
      expect: { action: accept, content: { $each: "${answers}", $key: "q${index}", $item: "${[item] if questions[index].multiple and item is string else item}" } }
    - let: { given: { $each: "${questions if answer.result.action == 'accept' else []}", $item: { question: "${item.question}", answer: "${answer.result.content['q' ~ index]|join(', ' if item.multiple else '')}", isOther: false } } }
    - let: { pairs: { $each: "${given}", $item: '"${item.question}" → ${item.answer}' } }
    - if: choose != 'nothing'
      manner: finish
      params: { kind: other, meta: *ask, said: ['{"answers": ${given|tojson}, "cancelled": ${not given}}', "${'Answered ' ~ pairs|join(' · ') if given else 'Cancelled by user'}"], raw: { answers: "${given}", cancelled: "${not given}" } }

  opened:
    - let: { current_mode: accept-edits, current_model: null, current_thinking: null }
    - update: available_commands_update
      params: { availableCommands: [{ name: compact, description: Shorten the history, input: { hint: What to keep } }, { name: help, description: List the commands }, { name: "vibe:worktree", description: Work in a worktree, input: { hint: What to do } }] }
  retitle:
    - { update: session_info_update, params: { title: "${title}", updatedAt: "2027-01-02T18:14:41.958000+00:00" } }
  echo:
    - { if: "prompt[at]", update: user_message_chunk, params: { content: "${prompt[at]}", messageId: "user-${turn}" } }
    - { if: "prompt[at + 1] and at < 11", manner: echo, params: { at: "${at + 1}" } }
  tally:
    - update: usage_update
      params:
        used: ${totals.used or 0}
        size: ${totals.size or 200000}
        cost: "${{'amount': totals.cost, 'currency': 'USD'} if totals.cost is number else none}"
        _meta: { steps: "${message}", promptTokens: "${totals.input or 0}", completionTokens: "${totals.output or 0}", cachedTokens: "${totals.cached or 0}", totalTokens: "${totals.total or 0}", tokensPerSecond: 0.0, lastTurnDuration: 0.0, lastTurnTotalTokens: "${totals.used or 0}" }
  spend:
    - manner: usage
      params:
        input: ${(totals.input or 0) + 100 * replies}
        output: ${(totals.output or 0) + 10 * replies}
        total: ${(totals.total or 0) + 110 * replies}
        cached_read: ${totals.cached}
        context_used: ${110 if replies else totals.used}
        cost: ${((totals.cost or 0) + 0.00012)|round(6) if replies else totals.cost}
  entries:
    - update: plan
      params:
        entries: { $each: "${tasks|rejectattr('status', 'eq', 'cancelled')|list}", $item: { content: "${item.content}", priority: medium, status: "${item.status}" } }
        _meta: { effect_entry_id: "effect-${call}" }
  announce: # VIBE-9
    - { if: not has_usage, manner: spend, params: { replies: 1 } }
    - update: tool_call
      params: { toolCallId: "effect-${call}", title: "${title}", kind: "${kind}", status: in_progress, content: "${[dict(diff, type='diff', path=relative)] if diff else none}", locations: "${locations}", rawInput: "${args}", _meta: "${meta}" }
  tool:
    - manner: announce
    - let: { goes: true, beyond: "${path and (relative[0] == '/' or relative[:3] == '../')}" }
    - if: choose or expect or current_mode != 'auto-approve' and (guarded or beyond or diff and current_mode == 'ask')
      then:
        - let: { needs: "${{'scope': 'outside_directory', 'invocation_pattern': path, 'session_pattern': 'vibe-path:exact:' ~ path, 'label': 'outside workdir (' ~ path ~ ')'} if beyond else grant}" }
        - permission: { toolCallId: "effect-${call}" } # VIBE-10 to 12
          params:
            options:
              - { optionId: allow_once, name: Allow once, kind: allow_once }
              - { optionId: "${'allow_session_exact' if beyond else 'allow_always'}", name: "${'Allow this file only for this session' if beyond else 'Allow for remainder of this session'}", kind: allow_always, _meta: &needs "${{'required_permissions': [needs]} if needs else none}" }
              - { optionId: "${'allow_permanent_exact' if beyond else 'allow_always_permanent'}", name: "Always allow${' this file' if beyond}", kind: allow_always, _meta: *needs }
              - { optionId: reject_once, name: Deny, kind: reject_once }
          expect: ${expect}
        - let: { goes: "${choose != 'nothing' and answer.allowed}" }
        - { if: "choose == 'nothing'", let: { left: { call: "${call}", kind: "${kind}", meta: "${meta}", locations: "${locations}" } } }
        - if: not goes and choose != 'nothing'
          then:
            - if: answer.choice == 'cancelled' and choose != 'dismiss'
              then: [{ manner: interrupt }]
              else: [{ manner: fail, params: { failure: Tool execution denied by approval callback, code: tool_denied } }] # VIBE-13
    - { if: goes and failure, manner: fail }
    - if: goes and not failure
      then: [{ if: diff, manner: apply }, { manner: finish }]
  interrupt: # VIBE-20
    - { manner: finish, params: { failure: true, diff: null, said: [client interrupt], raw: client interrupt } }
  fail:
    - manner: finish
      params:
        diff: null
        said: ["${failure}"]
        raw:
          type: failure
          content: []
          _meta: { approval: { approvalSource: "${'user' if code else 'config'}", approvalType: "${'ask' if code else 'always'}", decision: "${'skip' if code else 'execute'}" } }
          error: { code: "${code or 'tool_failed'}", message: "${failure}", retryable: false }
  finish:
    - let: { texts: { $each: "${said}", $item: { type: content, content: { type: text, text: "${item}" } } } }
    - update: tool_call_update
      params: { toolCallId: "effect-${call}", kind: "${kind}", status: "${'failed' if failure else 'completed'}", content: "${([dict(diff, type='diff', path=path)] if diff else []) + texts or none}", locations: "${locations}", rawOutput: "${raw}", _meta: "${meta}" }

real:
  env:
    STUB_API_KEY: dummy
    SHELL: /bin/sh
    PYTHON_KEYRING_BACKEND: keyring.backends.null.Keyring
  home:
    .vibe/config.toml: |
      active_model = "mistral-medium-3.5"
      enable_telemetry = false
      enable_update_checks = false
      enable_auto_update = false
      enable_connectors = false
      api_retry_max_elapsed_time = 2
      console_base_url = "${model}"
      vibe_base_url = "${model}"

      [experiments]
      enable = false

      [[providers]]
      name = "local"
      api_base = "${model}/v1"
      api_key_env_var = "STUB_API_KEY"

      [[models]]
      name = "mistral-medium-3.5"
      provider = "local"
      alias = "mistral-medium-3.5"
      thinking = "off"
      input_price = 1.0
      output_price = 2.0
      supports_images = true
  tools:
    read: { name: read_file, arguments: { path: "${relative}", offset: "${line - 1 if line else none}", limit: "${limit}" } }
    write: { name: write_file, arguments: { path: "${relative}", content: "${text}" } }
    edit: { name: edit, arguments: { file_path: "${relative}", old_string: "${old}", new_string: "${new}" } }
    run: { name: bash, arguments: { command: "${command}" } }
    plan: { name: todo, arguments: { action: write, todos: *todos } }
    ask:
      name: ask_user_question
      arguments:
        questions: { $each: "${questions}", $item: { question: "${item.question}", header: "${item.header}", options: { $each: "${item.options}", $item: { label: "${item}" } }, multiSelect: "${item.multiple}" } }
  asides:
    - { when: { body: { tools: null, max_tokens: 1024 } }, say: A short title }
  usage: { input: 100, output: 10 }
  reports_totals: true
  limit:
    status: 429
    body: { error: { message: The rate limit is reached., type: rate_limit_error } }
  unordered: [usage_update, session_info_update, available_commands_update, _session/retrying]
  varies: [authMethods.args, terminal-auth.args, terminal-auth.command]
