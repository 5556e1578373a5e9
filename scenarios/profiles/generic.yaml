profile: 1
about: An agent that keeps to ACP v1 and has no quirks.
evidence: spec

answers:
  initialize:
    result:
      protocolVersion: 1
      agentInfo: { name: understudy, version: "${version}" }
      agentCapabilities:
        loadSession: true
        promptCapabilities: { image: true, audio: true, embeddedContext: true }
        mcpCapabilities: { http: true, sse: true }
        sessionCapabilities: { list: {}, resume: {}, close: {}, delete: {}, additionalDirectories: {} }
      authMethods: []
  session/new: { result: { sessionId: "s${sessions}" } }
  session/list: { result: { sessions: [] } }
  session/set_config_option: { result: { configOptions: [] } }
  session/load: {}
  session/resume: {}
  session/close: {}
  session/delete: {}
  session/set_mode: {}
  authenticate: {}
  logout: {}

manners:
  say:
    - update: agent_message_chunk
      params: { content: { type: text, text: "${text}" } }
  think:
    - update: agent_thought_chunk
      params: { content: { type: text, text: "${text}" } }
  end:
    - respond: session/prompt
      result: { stopReason: "${stop}", usage: "${turn_usage}" }
    - let: { turn_usage: null }

  read:
    - manner: announce
      params: { title: "Read ${name}", kind: read, input: { path: "${path}" }, locations: [{ path: "${path}" }] }
    - if: client.fs.readTextFile
      then:
        - request: fs/read_text_file
          params: { path: "${path}", line: "${line}", limit: "${limit}" }
          expect: ${expect}
        - manner: finish
          params: { failure: "${answer.error.message}", output: "${answer.result.content}" }
      else:
        - manner: finish
          params: { output: "${before}" }
  write:
    - manner: edit
  edit:
    - manner: announce
      params:
        title: Edit ${name}
        kind: edit
        input: { path: "${path}" }
        locations: [{ path: "${path}" }]
        content: [{ type: diff, path: "${path}", oldText: "${before}", newText: "${after}" }]
    - manner: permit
    - if: answer.allowed
      then:
        - if: client.fs.writeTextFile
          then:
            - request: fs/write_text_file
              params: { path: "${path}", content: "${after}" }
          else:
            - manner: apply
        - manner: finish
          params: { failure: "${answer.error.message}" }
  remove:
    - manner: announce
      params:
        title: Delete ${name}
        kind: delete
        input: { path: "${path}" }
        locations: [{ path: "${path}" }]
        content: [{ type: diff, path: "${path}", oldText: "${before}", newText: "" }]
    - manner: permit
    - if: answer.allowed
      then: [{ manner: apply }, { manner: finish }]
  run:
    - manner: announce
      params: { title: "${command}", kind: execute, input: { command: "${command}" } }
    - manner: permit
    - if: answer.allowed
      update: tool_call_update
      params:
        toolCallId: call-${call}
        status: ${'failed' if exit else 'completed'}
        content: [{ type: content, content: { type: text, text: "${output}" } }]
        rawOutput: { exitCode: "${exit}" }
  mcp:
    - manner: announce
      params: { title: "${tool} on ${server}", kind: other }
    - manner: permit
    - if: answer.allowed
      manner: finish
  delegate:
    - manner: announce
      params: { title: "${task}", kind: think }
    - manner: finish
      params: { output: "${reply}" }

  ask:
    - request: elicitation/create
      rule: QUESTION-8
      params:
        mode: form
        message: Please answer.
        requestedSchema:
          type: object
          required: { $each: "${questions}", $item: "q${index}" }
          properties:
            $each: ${questions}
            $key: q${index}
            $item:
              title: ${item.header}
              description: ${item.question}
              type: ${'array' if item.multiple else 'string'}
              enum: ${none if item.multiple else item.options}
              items: "${{'type': 'string', 'enum': item.options} if item.multiple else none}"
      expect: ${expect}
    - if: answers and not choose and not expect
      check: ${answer.result}
      rule: QUESTION-8
      expect: { action: accept, content: { $each: "${answers}", $key: "q${index}", $item: "${item}" } }
  plan:
    - update: plan
      params:
        entries: { $each: "${tasks}", $item: { content: "${item.content}", status: "${item.status}", priority: medium } }
  mode:
    - update: current_mode_update
      params: { currentModeId: "${mode}" }
  usage:
    - if: context_used is number
      update: usage_update
      params:
        used: ${context_used}
        size: ${context_size}
        cost: "${{'amount': cost, 'currency': 'USD'} if cost is number else none}"
    - if: input is number or output is number or total is number
      let:
        turn_usage:
          totalTokens: ${total}
          inputTokens: ${input}
          outputTokens: ${output}
          thoughtTokens: ${thought}
          cachedReadTokens: ${cached_read}
          cachedWriteTokens: ${cached_write}
  limit:
    - end:
      error: { code: -32603, message: "Rate limit exceeded." }

  announce:
    - update: tool_call
      params:
        toolCallId: call-${call}
        title: ${title}
        kind: ${kind}
        status: pending
        rawInput: ${input}
        locations: ${locations}
        content: ${content}
  permit:
    - permission: { toolCallId: "call-${call}" }
      expect: ${expect}
    - if: not answer.allowed
      manner: finish
      params: { failure: Not allowed. }
  finish:
    - update: tool_call_update
      params:
        toolCallId: call-${call}
        status: ${'failed' if failure else 'completed'}
        content: "${[{'type': 'content', 'content': {'type': 'text', 'text': failure or output}}] if failure or output else none}"
