about: Each block of the prompt is echoed, and the prompt is not shown a second time.
rules: [VIBE-7]
evidence: { recording: Mistral Vibe 3.0.2 }
providers: [vibe]
steps:
  - prompt:
      - { type: text, text: Describe this. }
      - { type: resource_link, name: notes.txt, uri: "file://${workspace}/notes.txt" }
  - say: It is a file.
shown:
  turns: [{ reply: It is a file. }]
  user_text: { $any_of: [null, ""] }
