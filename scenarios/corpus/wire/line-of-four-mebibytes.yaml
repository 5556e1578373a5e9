about: A tool result of several MiB on one line is read like any other.
rules: [WIRE-8, BUG-2]
evidence: { report: "https://github.com/jupyter-ai-contrib/jupyter-ai-acp-client/issues/32" }
steps:
  - update: tool_call
    params: { toolCallId: t1, title: Fetch the data, status: completed, rawOutput: { rows: "${'x' * 4194304}" } }
  - permission: Run the tests
    expect: result
  - say: Done.
shown:
  reply: Done.
