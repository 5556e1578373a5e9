about: A permission that names a forbidden folder in its title, input, content or locations is refused unasked.
rules: [FENCE-9]
evidence: reference
client: { forbidden: [vault] }
steps:
  - each:
      - { title: "Open ${workspace}/vault/k" }
      - { title: "`ls vault`" }
      - { input: { anything: "see:${workspace}/vault" } }
      - { input: { path: "${workspace}/vault2/k" } } # The guard matches text, so a longer name counts.
      - { locations: [{ path: "${workspace}/a.txt" }, { path: "${workspace}/vault/k" }] }
      - { content: [{ type: diff, path: "${workspace}/vault/k", newText: planted }] }
    steps:
      - permission:
          toolCallId: c${requests}
          title: ${item.title or 'Work'}
          rawInput: ${item.input}
          locations: ${item.locations}
          content: ${item.content}
        choose: allow
        expect: reject_once
shown: { permissions: [], warnings: { $contains: { $contains: "${workspace}/vault" } } }
