profile: 1
about: An imitation of Antigravity 1.5.9 in print mode, which is not ACP, from public reports. It was never recorded.
evidence: { report: "https://github.com/guillaume-gagnaire/escouade/blob/99f62d51115646ee857f3646783821a9b68e1853/docs/PROTOCOL.md" }
stream: { prompt: { event: user } }

manners:
  start:
    - let: { conversation: "${((launch.args + ['--conversation', 's1'])|join(' ')|split('--conversation ')|list)[1]|split|first}", step: -1 }
    - raw: { event: init, conversation_id: "${conversation}", init: { cwd: "${workspace}", tools: [run_command, view_file, ask_question], permission_mode: request-review } }
  turn:
    - let: { step: "${step + 1}", response: "", denied: null, is_speaking: false }
    - { manner: emit, params: { fields: { state: DONE, step_type: user_input } } }
  say:
    - let: { step: "${step if is_speaking else step + 1}", is_speaking: true, response: "${response ~ text}" }
    - { manner: emit, params: { fields: { state: ACTIVE, step_type: agent_response, text_delta: "${text}" } } }
  # Reasoning, questions and plans are only in its own transcript (AGY-4, AGY-5, AGY-11).
  think: null
  ask: null
  plan: null
  mode: null
  remove: null
  usage: # AGY-8: a step counts one model call, and the result the whole conversation
    - let: { counts: { input_tokens: "${input}", output_tokens: "${output}", thinking_tokens: "${thought}", cache_read_tokens: "${cached_read}", total_tokens: "${total}" } }
    - let:
        step: ${step if is_speaking else step + 1}
        is_speaking: false
        totals: { $each: [input_tokens, output_tokens, thinking_tokens, cache_read_tokens, total_tokens], $key: "${item}", $item: "${(totals[item] or 0) + (counts[item] or 0)}" }
    - { manner: emit, params: { fields: { state: DONE, step_type: agent_response, duration_seconds: 1.5, usage: "${counts}" } } }
  limit: # AGY-40
    - { manner: result, params: { status: ERROR, failure: Individual quota reached. Resets in 20h4m9s. } }
  end:
    - { if: not has_usage, usage: { input: 500, output: 40, thought: 30, cached_read: 0, total: 540 } }
    - { manner: result, params: { status: "${'CANCELED' if stop == 'cancelled' else 'SUCCESS'}" } }

  read:
    - { manner: tool, params: { id: view_file, action: read_file, args: { AbsolutePath: "${path}" }, said: "${before}", fault: "${'File not found' if before is none else none}" } }
  write:
    - { manner: tool, params: { id: write_to_file, action: write_file, args: { TargetFile: "${path}", CodeContent: "${text}" } } }
  edit:
    - { manner: tool, params: { id: replace_file_content, action: write_file, args: { TargetFile: "${path}", TargetContent: "${old}", ReplacementContent: "${new}" } } }
  run:
    - { manner: tool, params: { id: run_command, action: command, args: { CommandLine: "${command}" }, said: "Command exited with code ${exit}.\n\nCommand output:\n${output}" } }
  mcp:
    - { manner: tool, params: { id: call_mcp_tool, action: mcp, args: { ServerName: "${server}", ToolName: "${tool}", Arguments: "${input}" }, said: "${output}" } }
  delegate:
    - manner: next
    - let: { info: { subagents: [{ type_name: research, role: Researcher, initial_prompt: "${task}", conversation_id: "child-${call}" }] } }
    - { manner: emit, params: { fields: { state: ACTIVE, step_type: subagent, subagent_info: "${info}" } } }
    - { manner: emit, params: { fields: { state: DONE, step_type: subagent, duration_seconds: 0.4, subagent_info: "${info}" } } }

  emit:
    - raw: { event: step_update, step_update: "${dict(fields, conversation_id=conversation, step_index=step)}" }
  hush:
    - { if: is_speaking, manner: emit, params: { fields: { state: DONE, step_type: agent_response, duration_seconds: 1.5 } } }
    - let: { is_speaking: false }
  next: [{ manner: hush }, { let: { step: "${step + 1}" } }]
  tool: # AGY-2: it never asks, so `choose: reject` stands for a call that its rules deny
    - manner: next
    - { manner: emit, params: { fields: { state: ACTIVE, step_type: tool, tool_name: "${id}", tool_info: { name: "${id}", parameters: "${args}" } } } }
    - let: { is_denied: "${choose and choose[:6] == 'reject'}" }
    - { if: is_denied, let: { denied: "${(denied or []) + [{'action': action, 'display_name': 'Bash' if command else id}]}" } }
    - if: is_denied or fault
      then:
        - { manner: emit, params: { fields: { state: ERROR, step_type: tool, tool_name: "${id}", tool_info: { name: "${id}", parameters: "${args}", error: { type: TOOL_ERROR, message: "${fault or 'permission check failed for ' ~ action}" } } } } }
      else:
        - { if: "action == 'write_file'", manner: apply }
        - { manner: emit, params: { fields: { state: DONE, step_type: tool, tool_name: "${id}", duration_seconds: 0.4, tool_info: { name: "${id}", parameters: "${args}", output: "${said}" } } } }
  result: # AGY-7: `response` repeats the text
    - manner: hush
    - raw: { event: result, result: { conversation_id: "${conversation}", status: "${status}", response: "${response}", error: "${failure}", denied_actions: "${denied}", duration_seconds: 2.1, num_turns: "${turn}", usage: "${totals}" } }
    - respond: session/prompt
