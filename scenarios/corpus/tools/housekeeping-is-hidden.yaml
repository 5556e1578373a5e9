about: Vibe's and Gemini's housekeeping calls are hidden, each for its own agent only.
rules: [CARD-7]
evidence: reference
providers: [gemini, vibe]
steps:
  - { update: tool_call, params: { toolCallId: update_topic__1, title: Topic } }
  - { update: tool_call, params: { toolCallId: exit_plan_mode__2, title: Exit } }
  - { update: tool_call, params: { toolCallId: c3, title: Todo, _meta: { tool_name: vibe.todo } } }
  - { update: tool_call, params: { toolCallId: c4, title: Ask, _meta: { tool_name: ui.ask_user_question } } }
  - { update: tool_call, params: { toolCallId: c5, title: Search, _meta: { tool_name: search_tool_functions } } }
  - { update: tool_call_update, params: { toolCallId: c5, status: completed } }
shown:
  - { for: [gemini], tools: [{ title: Todo }, { title: Ask }, { title: Search }] }
  - { for: [vibe], tools: [{ title: Topic }, { title: Exit }] }
