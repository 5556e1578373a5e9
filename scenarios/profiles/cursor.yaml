profile: 1
about: An imitation of Cursor CLI 2026.10.14, as `cursor-agent acp`, from public reports. It was never recorded.
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }

answers:
  initialize:
    result:
      protocolVersion: 1
      agentCapabilities:
        loadSession: true
        mcpCapabilities: { http: true, sse: true }
        promptCapabilities: { audio: false, embeddedContext: false, image: true }
        sessionCapabilities: { list: {}, subagents: "${{} if client._meta.subagents else none}" }
      authMethods: [{ id: cursor_login, name: Cursor Login, description: Uses the CLI's sign-in }]
  authenticate: {}
  session/new: # CURSOR-30
    result:
      sessionId: s${sessions}
      modes: &modes { currentModeId: agent, availableModes: [{ id: agent, name: Agent }, { id: plan, name: Plan }, { id: ask, name: Ask }] }
      models: &models
        currentModelId: default[]
        availableModels: [{ modelId: "default[]", name: Auto }, { modelId: &demo "demo-1[context=200k,effort=high,fast=false]", name: demo-1 }]
      configOptions: &options
        - id: mode
          name: Mode
          category: mode
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'mode' else request.params.configId and current_mode) or 'agent'}"
          options: [{ value: agent, name: Agent }, { value: plan, name: Plan }, { value: ask, name: Ask }]
        - id: model
          name: Model
          category: model
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'model' else request.params.configId and current_model) or 'default[]'}"
          options: [{ value: "default[]", name: Auto }, { value: *demo, name: demo-1 }]
    after: [{ manner: opened }]
  session/load: { result: { modes: *modes, models: *models, configOptions: *options }, after: [{ manner: opened }] }
  session/list: { result: { sessions: [] } }
  session/set_mode:
    after:
      - { update: current_mode_update, params: { currentModeId: "${request.params.modeId}" } }
      - let: { current_mode: "${request.params.modeId}" }
  session/set_model: { after: [{ let: { current_model: "${request.params.modelId}" } }] }
  session/set_config_option:
    result: { configOptions: *options }
    after:
      - { if: "request.params.configId == 'mode'", let: { current_mode: "${request.params.value}" } }
      - { if: "request.params.configId == 'model'", let: { current_model: "${request.params.value}" } }
  cursor/list_available_models: { result: { models: [{ value: default, name: Auto, configOptions: [] }, { value: demo-1, name: Demo 1, configOptions: [] }] } }
  session/resume: null
  session/close: null

manners:
  say:
    - { update: agent_message_chunk, params: { content: { type: text, text: "${text}" } } }
  think:
    - { update: agent_thought_chunk, params: { content: { type: text, text: "${text}" } } }
  usage: null # CURSOR-26
  limit: [{ say: "\n\nUpgrade your plan to continue" }, end] # CURSOR-19
  end: [{ respond: session/prompt, result: { stopReason: "${stop}" } }]
  mode: # CURSOR-33
    - { manner: tool, params: { title: "Switch Mode: ${mode}", kind: switch_mode, args: { targetModeId: "${mode}", explanation: It suits the task. } } }

  # It never calls `fs/*` or `terminal/*`, and does not ask before it writes in the workspace (CURSOR-17).
  read:
    - manner: tool
      params: { label: Read File, title: "Read ${relative}", kind: read, args: { path: "${path}" }, expect: null, raw: "${{'error': 'File not found'} if before is none else {'content': before}}" }
  write: [{ manner: edit }]
  edit: # CURSOR-11
    - manner: tool
      params:
        label: Edit File
        title: Edit `${path}`
        kind: edit
        args: { path: "${path}" }
        diff: [{ type: diff, path: "${path}", oldText: "${'-- /dev/null' if before is none else before}", newText: "${'++ b/' ~ path ~ '\n' ~ after if before is none else after}" }]
  remove: # Only clients' code suggests this form.
    - manner: tool
      params: { label: Delete File, title: "Delete `${path}`", kind: delete, args: { path: "${path}" }, diff: [{ type: diff, path: "${path}", oldText: "-- a/${path}\n${before}", newText: ++ /dev/null }] }
  run:
    - manner: tool
      params: { label: Terminal, title: "`${command}`", kind: execute, args: { command: "${command}" }, why: "Not in allowlist: ${command|split|first}", raw: { exitCode: "${exit}", stdout: "${output}", stderr: "" } }
  mcp: # CURSOR-16
    - manner: tool
      params: { label: "MCP: tool", title: "${server}: ${tool}", asked_as: "${server}-${tool}: ${tool}", kind: other, args: { providerIdentifier: "${server}", toolName: "${tool}", args: "${input}" }, why: "${input|tojson}", raw: { success: true } }
  delegate: # CURSOR-3, CURSOR-8, CURSOR-9
    - { manner: begin, params: { title: "Task: ${task}", kind: other, args: { _toolName: task, description: "${task}", prompt: "${task}" } } }
    - if: client._meta.subagents
      then:
        - update: subagent_spawned
          params: { subagentSessionId: "agent-${call}", name: generalPurpose, task: "${task}", capabilities: {}, _meta: &child { cursor: { toolCallId: "${call_id}", agentId: "agent-${call}", model: default } } }
        - { say: "${reply}", session: "agent-${call}" }
        - { update: subagent_state_update, params: { subagentSessionId: "agent-${call}", state: completed, _meta: *child } }
    - { manner: finish, params: { raw: { durationMs: 900, isBackground: false } } }
    - request: cursor/task
      background: true
      params: { toolCallId: "${call_id}", description: "${task}", prompt: "${task}", subagentType: { custom: { unspecified: {} } }, model: default, agentId: "agent-${call}", durationMs: 900 }
  plan: # CURSOR-3
    - let: { todos: { $each: "${tasks}", $item: { id: "${(index + 1)|string}", content: "${item.content}", status: "${item.status}" } } }
    - { manner: tool, params: { title: Update TODOs, kind: other, args: { _toolName: updateTodos, todos: "${todos}" } } }
    - { request: cursor/update_todos, background: true, params: { toolCallId: "${call_id}", todos: "${todos}", merge: false } }
  ask: # CURSOR-4, CURSOR-5
    - { manner: begin, params: { title: Ask Question, kind: other, args: { _toolName: askQuestion } } }
    - request: cursor/ask_question
      rule: QUESTION-4
      params:
        toolCallId: ${call_id}
        title: ${questions[0].header}
        questions: { $each: "${questions}", $item: { id: "q${index}", prompt: "${item.question}", options: { $each: "${item.options}", $item: { id: "id-${item}", label: "${item}" } }, allowMultiple: "${item.multiple}" } }
      expect: ${expect}
    - if: choose != 'nothing' and answer.error and answer.error.code == -32601 # CURSOR-6
      skip: the client does not take `cursor/ask_question`, which is optional
    - if: answers and not choose and not expect
      rule: QUESTION-4
      then:
        - let: { picked: { $each: "${answers}", $item: "${(item if item is sequence else [] if item is none else [item])|map('string')|list}" } }
        - let: { typed: { $each: "${picked}", $item: "${item|reject('in', questions[index].options)|first}" } }
        - if: typed
          then:
            - let: { wanted: { $all_of: { $each: "${typed}", $item: { $contains: "${item}" } } } }
            - { check: "${answer.result.outcome}", expect: { outcome: skipped, reason: "${wanted}" } }
          else:
            - let: { wanted: { $each: "${picked}", $item: { questionId: "q${index}", selectedOptionIds: { $unordered: { $each: "${item}", $item: "id-${item}" } } } } }
            - { check: "${answer.result.outcome}", expect: { outcome: answered, answers: "${wanted}" } }
    - { if: "choose != 'nothing'", manner: finish }

  opened:
    - let: { current_mode: null, current_model: null }
    - { update: available_commands_update, params: { availableCommands: [{ name: review, description: Review the changes }] } }
  begin: # CURSOR-1, CURSOR-10
    - let: { call_id: "call-7a-${call}\nfc_9b_0" }
    - { update: tool_call, params: { toolCallId: "${call_id}", title: "${label or title}", kind: "${kind}", status: pending, rawInput: {} } }
    - { update: tool_call_update, params: { toolCallId: "${call_id}", title: "${title}", rawInput: "${args}", locations: "${[{'path': path}] if path else none}" } }
    - { update: tool_call_update, params: { toolCallId: "${call_id}", status: in_progress } }
  tool:
    - manner: begin
    - let: { goes: true }
    - if: why or choose or expect or diff and (relative[0] == '/' or relative[:3] == '../')
      then: # CURSOR-12, CURSOR-15: no rawInput, and a refused call is `completed` too
        - permission: { toolCallId: "${call_id}", title: "${asked_as or title}", kind: "${kind}", status: pending, content: "${diff or [{'type': 'content', 'content': {'type': 'text', 'text': why or title}}]}" }
          params:
            options:
              - { optionId: allow-once, name: Allow once, kind: allow_once }
              - { optionId: allow-always, name: Allow always, kind: allow_always }
              - { optionId: reject-once, name: Reject, kind: reject_once }
          expect: ${expect}
        - let: { goes: "${choose != 'nothing' and answer.allowed}" }
        - { if: "not goes and choose != 'nothing'", manner: finish, params: { diff: null, raw: "${{'rejected': true} if server else none}" } }
    - if: goes
      then: [{ if: diff, manner: apply }, { manner: finish }]
  finish:
    - { update: tool_call_update, params: { toolCallId: "${call_id}", status: completed, content: "${diff}", rawOutput: "${raw}" } }
