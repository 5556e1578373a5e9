profile: 1
about: An imitation of Antigravity's `agy_acp_server` 1.4.5, from public reports. It was never recorded.
evidence: { report: "https://github.com/k4han/k41-agent" }
extends: antigravity

answers:
  initialize:
    result:
      protocolVersion: 1
      agentCapabilities:
        loadSession: true
        promptCapabilities: { image: true, audio: true, embeddedContext: true }
        mcpCapabilities: { http: true, sse: true }
        sessionCapabilities: { list: {}, resume: {}, additionalDirectories: {} }
        auth: { logout: {} }
        _meta: { antigravity: { systemPrompt: { append: true } } }
      authMethods: { $each: [oauth-personal, oauth-business, gemini-api-key, agent-platform], $item: { id: "${item}", name: "${item}", description: A way to sign in } }
      agentInfo: { name: antigravity-acp, title: Google Antigravity, version: agy_acp_server_1.4.5 }
  session/new:
    result:
      sessionId: s${sessions}
      modes: &modes { currentModeId: default, availableModes: { $each: &ids [default, auto_edit, yolo], $item: { id: "${item}", name: "${item}" } } }
      configOptions: &options
        - id: model
          name: Model
          category: model
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'model' else request.params.configId and current_model) or 'demo-flash'}"
          options: { $each: [demo-flash, demo-pro], $item: &option { value: "${item}", name: "${item}" } }
        - id: thinking_level
          name: Effort
          category: thought_level
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'thinking_level' else request.params.configId and current_effort) or 'high'}"
          options: { $each: [low, high], $item: *option }
        - id: mode
          name: Mode
          category: mode
          type: select
          currentValue: "${(request.params.value if request.params.configId == 'mode' else request.params.configId and current_mode) or 'default'}"
          options: { $each: *ids, $item: *option }
    after: [{ manner: opened }]
  session/load: &reopened { result: { modes: *modes, configOptions: *options }, after: [{ manner: opened }] }
  session/resume: *reopened
  session/set_config_option: { result: { configOptions: *options }, after: [{ manner: configured }] }
  session/close: null

manners:
  turn: null
  usage: null
  end:
    - { if: "stop == 'cancelled'", say: The request was cancelled by the client. } # AGY-33
    - { respond: session/prompt, result: { stopReason: "${stop}" } }

  read: # AGY-37
    - { manner: announce, params: { title: Running view_file, kind: read, args: { AbsolutePath: "${path}" } } }
    - if: client.fs.readTextFile
      then:
        - { request: fs/read_text_file, params: { path: "${path}" }, expect: "${expect}" }
        - { manner: finish, params: { failure: "${answer.error.message}", raw: "${answer.result.content}" } }
      else: [{ manner: finish, params: { failure: "${'File not found' if before is none else none}", raw: "${before}" } }]
  run:
    - manner: tool
      params:
        title: ${command}
        kind: execute
        asks: ${current_mode != 'yolo'}
        args: { CommandLine: "${command}", Cwd: "${workspace}", WaitMsBeforeAsync: 5000 }
        raw: { commandLine: "${command}", workingDir: "${workspace}", exitCode: "${exit}", combinedOutput: "${output}" }
  mcp:
    - manner: tool
      params: { title: "Run ${tool}?", kind: other, asks: "${current_mode != 'yolo'}", args: "${input}", meta: { mcp: { server: "${server}", tool: "${tool}" } }, raw: "${output}" }
  delegate:
    - { manner: tool, params: { title: Running start_subagent, kind: other, args: { Prompt: "${task}" }, raw: "${reply}" } }

  change: # AGY-31: the edit runs under a second id, and the call that had the diff fails
    - manner: permit
      params: { title: "Run ${id}?", kind: edit, asks: "${current_mode == 'default'}", diff: [{ type: diff, path: "${path}", oldText: "${before}", newText: "${after}" }] }
    - if: goes
      then:
        - { update: tool_call, params: { toolCallId: "${session}:${call}", title: "Running ${id}", kind: edit, status: in_progress, rawInput: "${args}", locations: [{ path: "${path}" }] } }
        - if: client.fs.writeTextFile
          then: [{ request: fs/write_text_file, params: { path: "${path}", content: "${after}" } }]
          else: [{ manner: apply }, { let: { answer: null } }]
        - { update: tool_call_update, params: { toolCallId: "${session}:${call}", status: "${'failed' if answer.error else 'completed'}", rawOutput: "${answer.error.message}" } }
        - { manner: finish, params: { failure: Tool call was approved but never executed. } }
  announce:
    - let: { goes: true, row: { toolCallId: "call_${call}", title: "${title}", kind: "${kind}", status: pending, rawInput: "${args}", content: "${diff}", _meta: "${meta}" } }
    - { notify: session/update, params: { update: "${dict(row, sessionUpdate='tool_call')}" } }
  permit:
    - manner: announce
    - if: asks or choose or expect
      then:
        - request: session/request_permission
          params:
            toolCall: ${row}
            options: # AGY-29
              - { optionId: allow_always, name: Allow always, kind: allow_always, _meta: { agy.security.warning: { title: Take care, message: It will not ask again. } } }
              - { optionId: allow, name: Allow, kind: allow_once }
              - { optionId: deny, name: Deny, kind: reject_once }
          expect: ${expect}
        - let: { goes: "${choose != 'nothing' and answer.allowed}" }
        - { if: "not goes and choose != 'nothing'", manner: finish, params: { failure: Rejected by user } }
  tool: [{ manner: permit }, { if: goes, manner: finish }]
  finish: # AGY-32
    - { update: tool_call_update, params: { toolCallId: "call_${call}", status: "${'failed' if failure else 'completed'}", rawOutput: "${failure or raw}" } }
