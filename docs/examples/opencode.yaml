profile: 1
about: OpenCode 1.19.5, as `opencode acp`, set to ask before edits and commands.
evidence: { recording: OpenCode 1.19.5 }
extends: generic

answers:
  initialize:
    result:
      protocolVersion: 1
      agentInfo: { name: OpenCode, version: 1.19.5 }
      agentCapabilities:
        loadSession: true
        mcpCapabilities: { http: true, sse: true }
        promptCapabilities: { embeddedContext: true, image: true }
        sessionCapabilities: { close: {}, fork: {}, list: {}, resume: {} }
      authMethods:
        - id: opencode-login
          name: Login with opencode
          description: Logs in from a terminal
          _meta: "${{'terminal-auth': {'command': 'opencode', 'args': ['auth', 'login'], 'label': 'OpenCode Login'}} if client._meta['terminal-auth'] else none}"
  session/new:
    result:
      sessionId: s${sessions}
      configOptions:
        - { id: model, name: Model, category: model, type: select, currentValue: stub/stub, options: [{ value: stub/stub, name: stub/stub }] }
        - id: mode
          name: Session Mode
          category: mode
          type: select
          currentValue: build
          options: { $each: [build, plan], $item: { value: "${item}", name: "${item}", description: A mode } }
    after: [{ update: available_commands_update, params: { availableCommands: [{ name: init, description: Set a project up }] } }]

manners:
  # A refusal ends the turn, so nothing more is said after one.
  turn: [{ let: { refused: false, left: null } }]
  say:
    - { if: not refused, update: agent_message_chunk, params: { messageId: "msg_${message}", content: { type: text, text: "${text}" } } }
  think:
    - { if: not refused, update: agent_thought_chunk, params: { messageId: "prt_${message}", content: { type: text, text: "${text}" } } }
  end:
    - { if: "stop == 'cancelled' and left", manner: fail, params: { why: Tool execution aborted, metadata: { interrupted: true } } }
    - let: { replies: "${0 if stop == 'cancelled' else 1}" }
    - { update: usage_update, params: { used: "${100 * replies}", size: 200000, cost: { amount: 0, currency: USD } } }
    - respond: session/prompt
      result: { stopReason: "${stop}", usage: { inputTokens: "${100 * replies}", outputTokens: "${10 * replies}", totalTokens: "${110 * replies}" }, _meta: {} }

  read:
    - { manner: begin, params: { tool: read, kind: read, input: { filePath: "${path}", offset: "${line}", limit: "${limit}" } } }
    - if: relative[0] == '/' or relative[:3] == '../'
      manner: permit
      params: { about: { title: "${outside}", kind: other, locations: [{ path: "${path}" }, { path: "${outside}" }], rawInput: { filepath: "${path}", parentDir: "${outside}" } }, expect: null }
    - let: { all: "${(before or '')|lines|list}", from: "${line or 1}" }
    - let: { part: "${all[from - 1:from - 1 + (limit or 2000)]}" }
    - let: { shown: "${part|join('\\n')}", is_cut: "${from - 1 + part|length < all|length}" }
    - { if: goes and before is none, manner: fail, params: { why: "File not found: ${path}" } }
    - if: goes and before is string
      manner: complete
      params:
        said: ${shown}
        output: <path>${path}</path>…
        metadata:
          preview: ${shown}
          truncated: ${is_cut}
          loaded: []
          display: { type: file, path: "${path}", text: "${shown}", lineStart: "${from}", lineEnd: "${from - 1 + part|length}", totalLines: "${all|length}", truncated: "${is_cut}" }
  write:
    - { manner: change, params: { tool: write, input: { filePath: "${path}", content: "${text}" } } }
    - if: goes
      manner: complete
      params: { said: Wrote file successfully., metadata: { diagnostics: {}, filepath: "${path}", exists: "${before is string}", truncated: false } }
  edit:
    - { manner: change, params: { tool: edit, input: { filePath: "${path}", oldString: "${old}", newString: "${new}" } } }
    - if: goes
      then:
        - manner: progress
        - manner: complete
          params:
            said: Edit applied successfully.
            more: { type: diff, path: "${path}", oldText: "${old}", newText: "${new}" }
            metadata: { diagnostics: {}, diff: &patch "Index: ${path}…", filediff: { file: "${path}", patch: *patch, additions: 1, deletions: 1 }, truncated: false }
  run:
    - { manner: begin, params: { tool: bash, kind: execute, input: { command: "${command}", description: Run a command, cwd: "${workspace}" } } }
    - { manner: permit, params: { about: { title: "${command}", kind: execute, locations: [], rawInput: { command: "${command}" } } } }
    - if: goes
      then:
        - manner: progress
        - { if: output, manner: progress, params: { content: [{ type: content, content: { type: text, text: "${output}" } }] } }
        - manner: complete
          params: { said: &said "${output or '(no output)'}", output: *said, metadata: { output: *said, exit: "${exit}", truncated: false } }
  # These were not recorded, so their cases are skipped.
  remove: null
  mcp: null
  delegate: null
  ask: null
  plan: null
  mode: null
  usage: null
  limit: null

  begin:
    - let: { goes: "${not refused}", id: "call_${call}", state: { kind: "${kind}", title: "${command or tool}", locations: [{ path: "${path or workspace}" }], rawInput: "${input}" } }
    - if: goes
      then:
        - update: tool_call
          params: { toolCallId: "${id}", title: "${tool}", kind: "${kind}", status: pending, locations: "${state.locations if command else []}", rawInput: { cwd: "${input.cwd}" } }
        - manner: progress
  progress:
    - update: tool_call_update
      params: { toolCallId: "${id}", status: "${status or 'in_progress'}", kind: "${state.kind}", title: "${state.title}", locations: "${state.locations}", rawInput: "${state.rawInput}", content: "${content}", rawOutput: "${raw}" }
  permit:
    - if: goes
      then:
        - permission: { toolCallId: "${id}", status: pending, title: "${about.title}", kind: "${about.kind}", locations: "${about.locations}", rawInput: "${about.rawInput}", content: "${about.content}" }
          params:
            options:
              - { optionId: once, kind: allow_once, name: Allow once }
              - { optionId: always, kind: allow_always, name: Always allow }
              - { optionId: reject, kind: reject_once, name: Reject }
          expect: ${expect}
        - let: { left: "${choose == 'nothing'}", goes: "${choose != 'nothing' and answer.allowed}" }
        - if: not goes and not left
          then: [{ manner: fail, params: { why: The user rejected permission… } }, { let: { refused: true } }]
  change:
    - { manner: begin, params: { kind: edit } }
    - manner: permit
      params:
        about:
          title: ${path}
          kind: edit
          locations: [{ path: "${path}" }]
          rawInput: { filepath: "${path}", diff: *patch }
          content: [{ type: diff, path: "${path}", oldText: "${before or ''}", newText: "${after}" }]
    # It sends the write even to a client that has not advertised the method, and writes the file itself too.
    - { if: goes, then: [{ request: fs/write_text_file, params: { path: "${path}", content: "${after}" }, force: true }, { manner: apply }] }
  complete:
    - update: tool_call_update
      params:
        toolCallId: ${id}
        status: completed
        title: ${command or path[1:]}
        content: [{ type: content, content: { type: text, text: "${said}" } }, "${more}"]
        rawOutput: { output: "${output or said}", metadata: "${metadata}" }
  fail:
    - manner: progress
      params: { status: failed, content: [{ type: content, content: { type: text, text: "${why}" } }], raw: { error: "${why}", metadata: "${metadata}" } }

real:
  env:
    OPENCODE_DISABLE_MODELS_FETCH: "1"
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1"
    OPENCODE_DISABLE_PROJECT_CONFIG: "1"
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1"
  home:
    .config/opencode/opencode.json:
      autoupdate: false
      share: disabled
      model: stub/stub
      enabled_providers: [stub]
      permission: { edit: ask, bash: ask }
      provider:
        stub:
          npm: "@ai-sdk/openai-compatible"
          options: { baseURL: "${model}/v1", apiKey: dummy }
          models: { stub: { limit: { context: 200000, output: 8000 } } }
  asides:
    - { when: { body: { tools: null, messages: { $contains: { content: { $contains: title generator } } } } }, say: A title }
  tools:
    read: { name: read, arguments: { filePath: "${path}", offset: "${line}", limit: "${limit}" } }
    write: { name: write, arguments: { filePath: "${path}", content: "${text}" } }
    edit: { name: edit, arguments: { filePath: "${path}", oldString: "${old}", newString: "${new}" } }
    run: { name: bash, arguments: { command: "${command}", description: Run a command } }
  usage: { input: 100, output: 10 }
  varies: [update.title] # A finished call's title is its path from the root.
