about: An error at the end of the reply fails the turn and its open calls, and the text before it stays.
rules: [CURSOR-21]
evidence: { report: "https://github.com/get-bb/bb/pull/3668" }
providers: [cursor]
steps:
  - prompt: Fix it.
  - { update: tool_call, params: { toolCallId: c1, title: Read a.txt, kind: read, status: in_progress } }
  - say: I found the cause.
  - say: "\n\nError: RetriableError: Connection stalled"
  - prompt: Try again.
  - say: "\n\nError: NonRetriableError: Bad request"
  - prompt: Once more.
  - say: "\n\nError: ActionRequiredError: Check your settings"
  - prompt: What does the log say?
  - say: "Its last line is Error: RetriableError: Connection stalled"
shown:
  turns:
    - { status: failed, reply: { $contains: I found the cause. }, error: { message: { $contains: Connection stalled } } }
    - { status: failed }
    - { status: failed }
    - { status: completed }
  tools: [{ outcome: failed }]
