about: What Qwen says in a turn of its own, after a background command, is shown, and its request is answered.
rules: [QWEN-4]
evidence: { recording: Qwen Code 0.24.4 }
providers: [qwen]
steps:
  - prompt: Start the server.
  - say: Started.
  - end
  - update: agent_message_chunk
    params: { content: { type: text, text: The command ended. }, _meta: { source: background_task_completed, qwenDiscreteMessage: true } }
  - request: _qwencode/start_turn
    params: { sessionId: "${session}", source: background_notification, turnId: t1, taskId: bg_1, kind: shell }
    expect: { $any_of: [{ error: { code: -32601 } }, { result: { $present: true } }] }
  - update: agent_message_chunk
    params: { content: { type: text, text: It has finished. }, _meta: { source: background_notification_response, qwenDiscreteMessage: true } }
  - notify: _qwencode/end_turn
    params: { sessionId: "${session}", reason: end_turn, turnId: t1, source: background_notification }
  - prompt: Thanks.
  - say: Welcome.
shown:
  text: { $regex: '(?s)The command ended\..*It has finished\.' }
  reply: { $contains: Welcome. }
