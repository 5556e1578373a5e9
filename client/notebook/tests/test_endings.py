"""Interrupts, failures and the end of the kernel."""

import os
import select
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from kernel import PATIENCE, Kernel, mock

Agent = Callable[..., str]

ALIASES = """
[acp.plain]
provider = "generic"
path = "{project}"
command = ["understudy", "agent", "core/plain-turn"]

[acp.asking]
provider = "generic"
path = "{project}"
command = ["understudy", "agent", "question/one-choice"]
"""


@contextmanager
def all_end(kernel: Kernel) -> Iterator[None]:
    """The processes that the kernel has started are all gone after the block."""
    children = psutil.Process(kernel.manager.provisioner.pid).children(recursive=True)
    assert len(children) >= 2, "the client and the agent"
    handles = {os.pidfd_open(child.pid): child for child in children}
    yield
    for handle, child in handles.items():
        # The mock would give up by itself after PATIENCE.
        assert select.select([handle], [], [], PATIENCE / 5)[0], f"{child} is still running"
        os.close(handle)


def test_an_interrupt_cancels_the_turn_and_keeps_the_session(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        steps:
          - prompt: Go.
          - say: Working
          - cancel
          - prompt: Again.
          - say: Turn ${turn} of ${sessions}.
    """)
    # The reply streams: the turn cannot end before the interrupt.
    cell = kernel.start(f"%%acp {option}\nGo.", until="Working")
    kernel.manager.interrupt_kernel()
    assert kernel.finish(cell).error == "Interrupted. The session is still open."
    assert "Turn 1 cancelled" in cell.text
    assert "Turn 2 of 1." in kernel.ok("%%acp\nAgain.").text


def test_a_second_interrupt_stops_the_agent(kernel: Kernel, agent: Agent) -> None:
    option = agent("steps: [{ say: Working }, cancel, { say: ' on regardless' }, hang]")
    cell = kernel.start(f"%%acp {option}\nGo.", until="Working")
    with all_end(kernel):
        kernel.manager.interrupt_kernel()
        kernel.follow(cell, until="regardless")
        kernel.manager.interrupt_kernel()
        assert "the agent was stopped" in str(kernel.finish(cell).error)


@pytest.mark.parametrize("how", ["restart", "kill"])
def test_nothing_outlives_the_kernel(how: str, agent: Agent, tmp_path: Path) -> None:
    kernel = Kernel(tmp_path)
    try:
        option = agent("steps: [linger, { say: Working }, hang]")
        kernel.ok(f"%%acp {mock('question/one-choice')}\nGo.")
        kernel.start(f"%%acp {option}\nGo.", until="Working")
        with all_end(kernel):
            if how == "kill":
                psutil.Process(kernel.manager.provisioner.pid).kill()
            else:
                kernel.manager.restart_kernel()
    finally:
        kernel.stop()


def test_an_agent_that_dies_gives_its_last_words_once(kernel: Kernel, agent: Agent) -> None:
    option = agent("steps: [{ say: Starting }, { stderr: out of memory }, { exit: 3 }]")
    error = kernel.error(f"%%acp {option}\nGo.")
    assert error.startswith("The agent exited with status 3:\n")
    assert error.count("out of memory") == error.count("exited") == 1
    assert "--load or --resume" in error
    assert "Starting" in kernel.finish(kernel.start("%%acp\nGo.")).text


def test_a_limit_fails_the_cell_and_keeps_the_session(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        steps:
          - prompt: Go.
          - end:
            error: { code: -32603, message: "Rate limit, retry in 90s" }
          - prompt: Again.
          - say: Turn ${turn}.
    """)
    assert kernel.error(f"%%acp {option}\nGo.") == "Rate limit, retry in 90s\nTry again in 90 s."
    assert "Turn 2." in kernel.ok("%%acp\nAgain.").text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Which agent?"),
        ("--yes", "Which agent?"),
        ("--agent no-such-agent", "no-such-agent"),
        ("""--agent 'sh -c "echo bad key >&2; exit 9"'""", "status 9:\nbad key"),
        ("--agent 'open", "No closing quotation"),
        ("--agent cat --polcy plan", "--policy"),
        ("--agent cat --load a --resume b", "not allowed with"),
        ("--agent cat -p Hello", "goes in the cell"),
    ],
)
def test_a_bad_start_gives_its_cause(kernel: Kernel, line: str, cause: str) -> None:
    assert cause in kernel.error(f"%%acp {line}\nHello.")


def test_a_missing_binary_is_named(kernel: Kernel, project: Path) -> None:
    kernel.ok(f"%env UNDERSTUDY_BIN={project}/understudy")
    error = kernel.error("%%acp gemini\nHello.")
    kernel.ok("del os.environ['UNDERSTUDY_BIN']")
    assert error.startswith(f"Cannot run `{project}/understudy`: No such file")


def test_an_alias_a_wrong_one_and_bad_toml(kernel: Kernel, project: Path) -> None:
    config = kernel.home / "config/understudy/config.toml"
    config.parent.mkdir(parents=True)
    config.write_text(ALIASES.format(project=project))
    try:
        assert "Turn 1 completed" in kernel.ok("%%acp plain\nHello.").text
        assert " asks" in kernel.ok("%%acp asking --policy ask\nHello.").text
        assert "Turn 2 completed" in kernel.ok("%%acp plain\nHello.").text
        assert "--close" in kernel.error("%%acp asking --yes\nHello.")
        assert "Turn 1 cancelled" in kernel.ok("%%acp asking\n/cancel").text
        error = kernel.error("%%acp plian\nHello.")
        assert "plian" in error
        assert "plain" in error
        config.write_text("[acp.broken\n")
        assert str(config) in kernel.error("%%acp broken\nHello.")
    finally:
        config.unlink()
