about: A terminal escape with no line end does not cost the message that it sticks to.
rules: [BUG-1]
evidence: { report: "https://github.com/anomalyco/opencode/issues/17282" }
steps:
  - raw: "\e]0;agent: working\a"
  - say: Done.
  - raw: "\e]0;agent: idle\a\e[0m"
  - end
shown:
  reply: Done.
  stop: end_turn
