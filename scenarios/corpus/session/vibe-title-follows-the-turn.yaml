about: A title that comes after the prompt's answer replaces the first one.
rules: [VIBE-8]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt: Say hello.
  - say: Hello.
  - end
  - update: session_info_update
    params: { title: A greeting }
  - prompt: Thanks.
shown:
  state: { title: A greeting }
