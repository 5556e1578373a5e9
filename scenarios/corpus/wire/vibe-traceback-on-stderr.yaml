about: A Python traceback on stderr beside an error is no crash, and the same process takes the next prompt.
rules: [VIBE-37]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: First.
  - stderr: "Traceback (most recent call last):\n${'  File \"agent.py\", line 1, in prompt\\n' * 2500}RequestError: Internal error\n"
  - end:
    error: { code: -32603, message: Internal error }
  - prompt: Second.
  - say: Hello.
shown:
  reply: Hello.
