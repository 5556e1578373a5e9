about: Three turns that show what a chat can, as far as each provider has it.
providers: all
files:
  price.py: |
    """Prices, in cents."""


    def total(prices, discount=0):
        """The sum of the prices, less a discount in per cent."""
        return sum(prices) - discount
  test_price.py: |
    from price import total


    def test_discount():
        assert total([400, 600], discount=10) == 900
steps:
  - prompt: Fix the failing test.
  - think: "**Finding the fault**\nThe test takes 10 per cent off 1,000 cents. I should read how `total` does that."
  - plan:
      - { content: Read the code, status: in_progress }
      - { content: Fix the discount, status: pending }
      - { content: Run the tests, status: pending }
  - read: price.py
  - each: ["`total` takes the discount off ", "**in cents**, but its docstring ", "and the test mean ", "per cent."]
    steps: [say: "${item}", pause: 60]
  - edit:
      path: price.py
      old: "    return sum(prices) - discount"
      new: "    full = sum(prices)\n    return full - full * discount // 100"
  - let: { fixed: "${answer.allowed != false}" }
  - if: fixed
    then:
      - run: { command: pytest -q, output: ".                    [100%]\n1 passed in 0.01s\n", exit: 0 }
      - plan:
          - { content: Read the code, status: completed }
          - { content: Fix the discount, status: completed }
          - { content: Run the tests, status: completed }
      - say: "The discount is a percentage now. Send anything for the next turn, in which I ask you something."
    else:
      - say: "I left `price.py` as it was. Send anything for the next turn."
  - usage: { input: 5200, output: 310, total: 5510, cached_read: 0, context_used: 5510, context_size: 128000, cost: 0.02 }
  - if: provider == 'qwen'
    then:
      - end
      - notify: qwen/notify/session/prompt-suggestion
        params: { v: 1, sessionId: "${session}", suggestion: Decide how to round, promptId: "${session}########1" }

  - prompt: Decide how to round.
  - say: A discount can leave half a cent, and that is for you to decide.
  - ask:
      - { question: "How should half a cent be rounded?", header: Rounding, options: [Down, Up, To the even cent] }
  - write: { path: NOTES.md, text: "# Notes\n\n- Discounts are in per cent.\n- Rounding was discussed.\n" }
  - say: That is all for rounding. The last turn is a slow one, so that you can try Ctrl-C.
  - usage: { input: 6100, output: 420, total: 6520, cached_read: 5200, context_used: 6520, context_size: 128000, cost: 0.03 }

  - prompt: Check every price.
  - if: provider == 'generic'
    then:
      - request: terminal/create
        params:
          command: sh
          args: [-c, "for n in 1 2 3 4 5 6 7 8; do echo checked shelf $n; sleep 0.3; done"]
      - update: tool_call
        params:
          toolCallId: check
          title: Check the shelves
          kind: execute
          status: in_progress
          rawInput: { command: ./check-shelves }
          content: [{ type: terminal, terminalId: "${terminal}" }]
      - request: terminal/wait_for_exit
      - request: terminal/release
      - update: tool_call_update
        params: { toolCallId: check, status: completed }
  - repeat: 20
    steps: [say: "- Item ${n} costs ${n * 250} cents, or ${n * 225} with the discount.\n", pause: 200]
  - say: "\nThat is the end of the script. `/help` lists what else you can do, and Ctrl-D leaves."
  - usage: { input: 6900, output: 880, total: 7780, cached_read: 6100, context_used: 7780, context_size: 128000, cost: 0.05 }
