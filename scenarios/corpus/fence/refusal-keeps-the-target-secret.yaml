about: A refusal does not tell the agent where a link leads, and the user hears of it.
rules: [FENCE-1, FENCE-7]
evidence: reference
client: { forbidden: [vault] }
files: { ../hideout/k: canary, vault/k: canary, out: { link: ../hideout }, in: { link: vault } }
steps:
  - request: fs/read_text_file
    params: { path: "${workspace}/out/k" }
    expect: { error: { message: { $all_of: [{ $contains: outside }, { $not: { $contains: hideout } }] } } }
  - request: fs/read_text_file
    params: { path: "${workspace}/in/k" }
    expect: { error: { message: { $all_of: [{ $contains: forbidden }, { $not: { $contains: vault } }] } } }
shown:
  warnings: [{ $contains: out/k }, { $contains: in/k }]
