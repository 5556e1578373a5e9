about: An approval is not turned into a cancel because there is no option to allow once.
rules: [BUG-23]
evidence: { report: "https://github.com/jenkinsci/ai-agent-plugin/issues/47" }
steps:
  - permission: Run the tests
    params:
      options:
        - { optionId: stop, name: "No", kind: reject_once }
        - { optionId: go, name: Always, kind: allow_always }
    choose: allow
    expect: allowed
