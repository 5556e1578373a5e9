about: Cursor's notice of a blocked request is a refusal that is not retried, and prose that starts alike is not.
rules: [CURSOR-22]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - prompt: Fix it.
  - say: "\n\nRequest blocked by the model's provider."
  - prompt: Why does the page not load?
    expect: { prompt: [{ text: Why does the page not load? }] }
  - say: Request blocked is what the proxy answers.
shown:
  turns: [{ status: refused, retry_after: null }, { status: completed }]
