profile: 1
about: An imitation of Antigravity 1.5.7, as `agy acp`, from public reports. It was never recorded.
evidence: { report: "https://github.com/chark1es/h4rn/blob/4a4c0b0fca9e911879a15359dcfa7f81f6b21509/docs/research/antigravity.md" }
request_id: ${(requests + 1)|string} # AGY-16

answers:
  initialize: # AGY-13, AGY-14
    result:
      protocolVersion: 1
      agentCapabilities:
        loadSession: true
        load_session: true
        promptCapabilities: { image: true, audio: false, embeddedContext: true }
        sessionCapabilities: &sessions { resume: {}, close: {}, load: {}, list: {}, additionalDirectories: {} }
        session_capabilities: *sessions
        auth: { logout: {} }
        _meta: { antigravity: { tier: true, systemPrompt: { append: true } } }
      agentInfo: { name: Antigravity ACP Server, version: 1.5.7 }
      authMethods:
        - { id: oauth-personal, name: Log in with Google }
        - { id: oauth-business, name: Log in with Gemini Enterprise }
        - { id: gemini-api-key, name: Gemini API key }
        - { id: agent-platform, name: Gemini Enterprise Agent Platform }
  authenticate: {}
  logout: {}
  session/new:
    result:
      sessionId: s${sessions}
      modes: &modes { currentModeId: default, availableModes: { $each: &ids [default, accept-edits, plan], $item: { id: "${item}", name: "${item}" } } }
      models: &models { currentModelId: demo-flash-high, availableModels: { $each: [demo-flash-high, demo-flash-low, demo-pro-high], $item: { modelId: "${item}", name: "${item}" } } }
      configOptions: &options
        - id: model
          name: Model
          category: model
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'model' else request.params.configId and current_model) or 'demo-flash'}"
          options: { $each: [demo-flash, demo-pro], $item: &option { value: "${item}", name: "${item}" } }
        - id: thought_level
          name: Effort
          category: thought_level
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'thought_level' else request.params.configId and current_effort) or 'high'}"
          options: { $each: [low, high], $item: *option }
        - id: mode
          name: Mode
          category: mode
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'mode' else request.params.configId and current_mode) or 'default'}"
          options: { $each: *ids, $item: *option }
    after: [{ manner: opened }]
  session/load: &reopened { result: { modes: *modes, models: *models, configOptions: *options }, after: [{ manner: opened }] }
  session/resume: *reopened
  session/list: { result: { sessions: [] } }
  session/close: {}
  session/set_mode: { after: [{ let: { current_mode: "${request.params.modeId}" } }] }
  session/set_model: {}
  session/set_config_option: { result: { configOptions: *options }, after: [{ manner: configured }] }
  session/delete: null

manners:
  turn: [{ manner: echo, params: { at: 0 } }, { let: { turn_usage: null } }] # AGY-15
  say:
    - { update: agent_message_chunk, params: { content: { type: text, text: "${text}" } } }
  think:
    - { update: agent_thought_chunk, params: { content: { type: text, text: "${text}" } } }
  mode: null
  plan: null
  usage:
    - if: input is number or output is number or total is number
      let: { turn_usage: { totalTokens: "${total}", inputTokens: "${input}", outputTokens: "${output}", thoughtTokens: "${thought}", cachedReadTokens: "${cached_read}", cachedWriteTokens: "${cached_write}" } }
  limit: # AGY-41
    - say: "Usage Limit Reached\n\nYou have reached your current quota for this period. Your limit will reset in 2 days, 3 hours."
    - { respond: session/prompt, result: { stopReason: end_turn } }
  end:
    - { if: "not has_usage and stop != 'cancelled'", usage: { total: 540, input: 500, output: 40, thought: 30, cached_read: 0, cached_write: 0 } }
    - { respond: session/prompt, result: { stopReason: "${stop}", usage: "${turn_usage}" } }
    - let: { turn_usage: null }

  # AGY-17: the keys of its input are capitalised.
  read:
    - manner: tool
      params: { id: view_file, title: "${relative}", kind: read, args: { AbsolutePath: "${path}" }, expect: null, failure: "${'File not found' if before is none else none}", raw: { output: "${before}" } }
  write:
    - { manner: change, params: { id: write_to_file, args: { TargetFile: "${path}", CodeContent: "${text}" } } }
  edit:
    - { manner: change, params: { id: replace_file_content, args: { TargetFile: "${path}", TargetContent: "${old}", ReplacementContent: "${new}" } } }
  remove: null
  run:
    - manner: tool
      params:
        id: run_command
        title: ${command}
        kind: execute
        asks: true
        args: { CommandLine: "${command}", WaitMsBeforeAsync: 5000, toolSummary: Run a command }
        raw: { output: "Created At: 2027-01-02T18:00:00Z\nCompleted At: 2027-01-02T18:00:01Z\nCommand exited with code ${exit}.\n\nCommand output:\n${output}", exit_code: "${exit}" }
  mcp:
    - manner: tool
      params: { id: call_mcp_tool, title: "${server}/${tool}", kind: other, asks: true, args: { ServerName: "${server}", ToolName: "${tool}", Arguments: "${input}" }, raw: { output: "${output}" } }
  delegate:
    - manner: tool
      params: { id: invoke_subagent, title: "${task}", kind: other, args: { Role: Researcher, TypeName: research, Prompt: "${task}" }, raw: { output: "${reply}" } }
  ask_more_than_one_choice: null
  ask: # AGY-28: one question, one choice, no free text
    - { if: "questions[1] or questions[0].multiple or answers and answers[0]|string not in questions[0].options", manner: ask_more_than_one_choice }
    - permission: { toolCallId: "interaction_${call}", status: pending, title: "${questions[0].question}", rawInput: {} }
      rule: AGY-28
      params: { options: { $each: "${questions[0].options}", $item: { optionId: "${(index + 1)|string}", name: "${item}", kind: allow_once } } }
      expect: ${expect}
    - if: answers and not choose and not expect
      check: ${questions[0].options[answer.result.outcome.optionId|int - 1] if answer.allowed else answer}
      rule: AGY-28
      expect: ${answers[0]|string}

  opened: [{ let: { current_mode: default, current_model: null, current_effort: null } }]
  configured:
    - { if: "request.params.configId == 'mode'", let: { current_mode: "${request.params.value}" } }
    - { if: "request.params.configId == 'model'", let: { current_model: "${request.params.value}" } }
    - { if: "'_level' in request.params.configId", let: { current_effort: "${request.params.value}" } }
  echo:
    - { if: "prompt[at]", update: user_message_chunk, params: { content: "${prompt[at]}" } }
    - { if: "prompt[at + 1] and at < 11", manner: echo, params: { at: "${at + 1}" } }
  change:
    - manner: tool
      params: { title: "${relative}", kind: edit, asks: "${current_mode != 'accept-edits'}", diff: [{ type: diff, path: "${path}", oldText: "${before}", newText: "${after}" }] }
  tool: # AGY-16: `name` and `args`, and the status goes back to `pending`
    - let: { goes: true, row: { sessionUpdate: tool_call, toolCallId: "call_${call}", name: "${id}", args: "${args}", status: in_progress, kind: "${kind}", title: "${title}", rawInput: "${args}", content: "${diff}" } }
    - { notify: session/update, params: { update: "${row}" } }
    - if: asks or choose or expect
      then:
        - request: session/request_permission
          params:
            toolCall: ${dict(row, status='pending')}
            options: [{ optionId: allow, name: Allow, kind: allow_once }, { optionId: deny, name: Deny, kind: reject_once }]
          expect: ${expect}
        - let: { goes: "${choose != 'nothing' and answer.allowed}" }
        - { if: "not goes and choose != 'nothing'", manner: finish, params: { failure: Rejected by user } }
    - if: goes
      then: [{ if: diff, manner: apply }, { manner: finish }]
  finish:
    - update: tool_call_update
      params: { toolCallId: "call_${call}", name: "${id}", args: "${args}", status: "${'failed' if failure else 'completed'}", kind: "${kind}", title: "${title}", rawInput: "${args}", rawOutput: "${failure or raw}" }
