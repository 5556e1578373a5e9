about: A turn is limited, with no reset time, when its last paragraph is one of Cursor's notices, however it is split.
rules: [CURSOR-19, LIMITS-5]
evidence: { report: "https://github.com/jianghailong-xy/orbit/blob/02a6a0242a383c8d041cad530b57bc09dab7a938/docs/cursor-runtime-contract.md" }
providers: [cursor]
steps:
  - prompt: Fix it.
  - say: "\n\nUpgrade your plan to continue"
  - prompt: Try again.
  - say: "Half done.\n"
  - say: "\nAdd a payment "
  - say: method to continue
  - prompt: What did the notice say?
  - say: It said Upgrade your plan to continue
  - prompt: And what does that mean?
  - say: "Upgrade your plan to continue\n\nThat notice means that the quota is used up."
shown:
  turns:
    - { status: limited, retry_after: null, retry_at: null }
    - { status: limited, reply: { $contains: Half done. } }
    - { status: completed }
    - { status: completed }
