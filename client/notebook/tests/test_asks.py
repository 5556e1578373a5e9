"""A cell returns when the agent asks, and the next cell answers within the same turn."""

import os
from collections.abc import Callable
from pathlib import Path

import pytest

from kernel import Kernel

Agent = Callable[..., str]

EDIT = r"""
    files: { a.txt: "old\n" }
    steps:
      - prompt: Fix it.
      - edit: { path: a.txt, old: old, new: new }
      - prompt: Next.
      - say: "Heard: ${prompt[-1].text}"
"""


def number_of(option: str, text: str) -> str:
    return next(line.strip()[0] for line in text.splitlines() if line.endswith(f". {option}"))


def test_only_a_bare_number_allows(kernel: Kernel, agent: Agent, project: Path) -> None:
    asked = kernel.ok(f"%%acp {agent(EDIT)}\nFix it.").text
    assert "Allow Edit?" in asked
    assert asked.count("  | -old\n  | +new\n") == 1
    once = number_of("Allow", asked)
    for prompt in ["Now add a test.", f"{once} more tests, please", "9", " "]:
        assert "A permission waits" in kernel.error(f"%%acp\n{prompt}")
    assert (project / "a.txt").read_text() == "old\n"
    assert "Turn 1 completed" in kernel.ok(f"%%acp\n{once}").text
    assert (project / "a.txt").read_text() == "new\n"


def test_a_refusals_reason_is_answered_in_its_cell(
    kernel: Kernel, agent: Agent, project: Path
) -> None:
    asked = kernel.ok(f"%%acp {agent(EDIT)}\nFix it.").text
    text = kernel.ok(f"%%acp\n{number_of('Reject', asked)} Use b.txt.").text
    assert "Heard: Use b.txt.\nTurn 2 completed" in text
    assert (project / "a.txt").read_text() == "old\n"


@pytest.mark.parametrize("provider", ["generic", "cursor", "qwen", "vibe"])
def test_questions_come_one_at_a_time(kernel: Kernel, agent: Agent, provider: str) -> None:
    scenario = """
        steps:
          - ask:
              - { question: Which colour?, options: [Red, Blue] }
              - { question: Which port?, options: ["80", "81"] }
          - say: Thanks.
    """
    first = kernel.ok(f"%%acp {agent(scenario, provider)}\nGo.").text
    assert "[1 of 2]" in first
    assert "• Blue" in first
    assert "• 81" not in first
    assert kernel.error("%%acp\n ")
    assert "Which port?" in kernel.ok("%%acp\nBlue").text
    assert "Thanks.\nTurn 1 completed" in kernel.ok("%%acp\n81").text


def test_an_answer_is_verbatim(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        steps:
          - request: elicitation/create
            params:
              mode: form
              message: Why?
              requestedSchema: { type: object, properties: { why: { type: string } } }
          - say: "[${answer.result.content.why}]"
    """)
    kernel.ok(f"%%acp {option}\nGo.")
    assert "[/mode  x\n  because ]" in kernel.ok("%%acp\n/mode  x\n  because \n  \n\n").text


def test_cancel_drops_what_waits(kernel: Kernel, agent: Agent) -> None:
    kernel.ok(f"%%acp {agent(EDIT)}\nFix it.")
    assert "Turn 1 cancelled" in kernel.ok("%%acp\n/cancel").text
    assert "Heard: Next." in kernel.ok("%%acp\nNext.").text


def test_an_approved_plan_is_carried_out_in_its_cell(kernel: Kernel, agent: Agent) -> None:
    scenario = "steps: [{ prompt: Plan. }, { say: My plan. }, { prompt: Go. }, { say: Done. }]"
    asked = kernel.ok(f"%%acp {agent(scenario, 'vibe')} --policy plan\nPlan it.").text
    assert "  | My plan.\n" in asked
    assert "Done.\nTurn 2 completed" in kernel.ok("%%acp\n2").text


def test_text_for_a_withdrawn_question_goes_nowhere(
    kernel: Kernel, agent: Agent, tmp_path: Path
) -> None:
    gates = [tmp_path / "withdraw", tmp_path / "withdrawn"]
    option = agent(
        """
        steps:
          - let: { form: { type: object, properties: { a: { type: string } } } }
          - request: elicitation/create
            id: 77
            background: true
            params: { mode: form, message: Keep the backup?, requestedSchema: "${form}" }
          - { request: terminal/create, params: { command: cat, args: [GATES/withdraw] } }
          - request: terminal/wait_for_exit
          - { notify: $/cancel_request, params: { requestId: 77 } }
          - request: elicitation/create
            as: second
            background: true
            params: { mode: form, message: Delete it all?, requestedSchema: "${form}" }
          - { request: terminal/create, params: { command: cat, args: [GATES/withdrawn] } }
          - wait: second
          - say: "Heard ${answer.result.content.a}."
    """.replace("GATES", str(tmp_path))
    )
    for gate in gates:
        os.mkfifo(gate)
    assert "Keep the backup?" in kernel.ok(f"%%acp {option}\nGo.").text
    for gate in gates:
        gate.write_text("")
    cell = kernel.finish(kernel.start("%%acp\nyes"))
    assert cell.error == "The agent has asked something new, so this cell was not sent."
    assert "Delete it all?" in cell.text
    assert "Heard no." in kernel.ok("%%acp\nno").text
