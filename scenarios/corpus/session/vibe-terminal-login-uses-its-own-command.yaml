about: Vibe's terminal login runs with the command in `_meta`, and never through `authenticate`.
rules: [VIBE-5]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
agent:
  authMethods:
    - id: vibe-setup
      name: Register your API key
      type: terminal
      args: &args [-c, printf yes > logged-in]
      _meta: { terminal-auth: { command: sh, args: *args, label: Setup } }
steps:
  - initialize
  - if: not (client._meta and client._meta['terminal-auth'] or client.auth and client.auth.terminal)
    skip: the client does not advertise terminal logins
  - act: { act: authenticate, method: vibe-setup }
  - restart
  - prompt: Hello.
  - say: Hi.
disk:
  logged-in: "yes"
