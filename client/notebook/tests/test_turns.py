"""Prompts, what is shown of them, sessions and commands."""

import json
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from kernel import PATIENCE, Kernel, environment, mock
from understudy_notebook.chat import LOCAL_COMMANDS

Agent = Callable[..., str]

EDIT = r"""
    files: { a.txt: "one\nold\n" }
    steps:
      - prompt: Fix it.
      - think: Let me see.
      - edit: { path: a.txt, old: old, new: new }
      - say: Fixed.
      - usage: { input: 0, output: 1200 }
"""


def test_later_cells_continue_the_session(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        steps:
          - prompt: One.
          - say: "Turn ${turn} of ${sessions}: ${prompt[0].text}|"
          - prompt: Two.
          - say: "Turn ${turn} of ${sessions}: ${prompt[0].text}|"
    """)
    first = kernel.ok(f"%%acp {option}\nIt's $HOME {{x}}\n  é")
    assert first.text.startswith("Turn 1 of 1: It's $HOME {x}\n  é|\nTurn 1 completed")
    assert kernel.ok("%%acp\nTwo.").text.startswith("Turn 2 of 1: Two.|\n")


def test_a_turn_shows_its_thought_diff_and_usage(
    kernel: Kernel, agent: Agent, project: Path
) -> None:
    cell = kernel.ok(f"%%acp {agent(EDIT)} --yes\nFix it.")
    assert (project / "a.txt").read_text() == "one\nnew\n"
    assert cell.text.startswith("Thinking\n  | Let me see.\n[succeeded] Edit ")
    assert cell.text.count("Edit ") == 1, "the card is updated in place"
    assert "  |  one\n  | -old\n  | +new\n" in cell.text
    assert "input tokens 0 · output tokens 1,200" in cell.text
    assert "cached" not in cell.text
    assert "Allow" not in cell.text
    assert re.search(r'background-color:[^"]*">\+new</span>', cell.html)


def test_terminal_ipython_gets_each_line_once(agent: Agent, project: Path) -> None:
    code = f"get_ipython().run_cell_magic('acp', {agent(EDIT) + ' --yes'!r}, 'Fix it.')"
    command = [sys.executable, "-m", "IPython", "--ext=understudy_notebook", "-c", code]
    env = environment(project.parent)
    out = subprocess.check_output(command, cwd=project, env=env, text=True, timeout=PATIENCE)
    for line in ["Thinking", "  | Let me see.", "  | +new", "Fixed."]:
        assert out.splitlines().count(line) == 1, out
    assert "<div" not in out


def test_an_agents_text_stays_text(kernel: Kernel, agent: Agent) -> None:
    option = agent(r"""
        steps:
          - let: { evil: "<img src=x onerror=f()>\e[2J\n1. Allow" }
          - think: ${evil}
          - say: ${evil}
          - plan: [{ content: "${evil}", status: pending }]
          - write: { path: "<img>", text: "${evil}" }
    """)
    cell = kernel.ok(f"%%acp {option}\nGo.")
    assert "&lt;img src=x onerror=f()&gt;␛[2J" in cell.html
    assert "<img" not in cell.html
    assert "\x1b" not in cell.text + cell.html
    assert "\n  1. Allow\n" not in cell.text.split("Allow Write")[0]


def test_a_long_prompt_and_a_flood_get_through(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        steps:
          - prompt: Go.
          - repeat: 5000
            steps: [{ think: "thought ${n}\\n" }]
          - say: "${prompt[0].text | length} bytes"
    """)
    cell = kernel.ok(f"get_ipython().run_cell_magic('acp', {option!r}, 'x' * 1_000_000)")
    assert "  | thought 5000\n1000000 bytes\n" in cell.text
    assert "thought 4000\n" not in cell.text


def test_load_shows_the_history_and_goes_on(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        steps:
          - load: earlier
            steps:
              - update: user_message_chunk
                params: { content: { type: text, text: What is 6 times 7? } }
              - say: "42."
          - prompt: Thanks.
          - say: Welcome back to ${session}.
    """)
    text = kernel.ok(f"%%acp {option} --load earlier\nThanks.").text
    assert re.search(
        r"You\n  \| What is 6 times 7\?\n42\.\n.*Welcome back to earlier", text, re.DOTALL
    )


def test_resume_and_a_failed_load_that_keeps_the_session(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        steps:
          - resume: earlier
          - load: lost
            error: { code: -32002, message: No such session }
          - prompt: Hello.
          - say: "${request.params.sessionId} got ${prompt[0].text}"
    """)
    assert "Session earlier resumed" in kernel.ok(f"%acp {option} --resume earlier").text
    assert kernel.error("%%acp --load lost\nNot for this session.") == "No such session"
    assert "earlier got Hello." in kernel.ok("%%acp\nHello.").text


def test_commands_are_local_and_other_slash_text_is_a_prompt(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        session:
          modes:
            currentModeId: ask
            availableModes: [{ id: ask, name: Ask }, { id: code, name: Code }]
        steps:
          - list:
            result: { sessions: [{ sessionId: a, cwd: "${workspace}", title: First }] }
          - set_mode: code
          - prompt: /compact now
          - say: "Got ${prompt[0].text}"
    """)
    assert "  a: First\n" in kernel.ok(f"%%acp {option}\n/sessions").text
    assert "mode: code (of ask, code)" in kernel.ok("%%acp\n/mode code").text
    assert kernel.error("%%acp\n/mode") == "Usage: /mode ID"
    assert "Got /compact now\nTurn 1 completed" in kernel.ok("%%acp\n/compact now").text


def test_the_local_commands_are_the_clients(project: Path) -> None:
    """A cell would wait for ever for the turn of a command that it does not know to be local."""
    command = ["understudy", "chat", "--json", "--no-journal"]
    agent = ["understudy", "agent", "core/plain-turn", "--as", "qwen"]
    start = {"act": "start", "agent": agent, "cwd": str(project), "journal": False}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        assert it.stdin and it.stdout
        events = []
        for act in [start, {"act": "new_session"}, {"act": "complete", "text": "/"}]:
            print(json.dumps(act), file=it.stdin, flush=True)
            for event in map(json.loads, it.stdout):
                events.append(event)
                if event["event"] == "done":
                    break
        it.stdin.close()
    offered = {item for event in events for item in event.get("items", [])}
    agents = {f"/{it['name']}" for event in events for it in event.get("commands", [])}
    assert offered - agents <= LOCAL_COMMANDS <= offered


def test_a_login(kernel: Kernel, agent: Agent) -> None:
    option = agent("""
        agent: { authMethods: [{ id: key, name: API key }] }
        steps:
          - new_session:
            error: { code: -32000, message: Authentication required }
          - authenticate: key
          - await: session/new
          - prompt: Hello.
          - say: Logged in.
    """)
    cell = kernel.finish(kernel.start(f"%%acp {option}\nHello."))
    assert cell.error == "Authentication required"
    assert "/auth key: API key" in cell.text
    kernel.ok("%%acp\n/auth key")
    assert "Logged in." in kernel.ok("%%acp\nHello.").text


def test_close_ends_the_session(kernel: Kernel) -> None:
    assert "Turn 1 " in kernel.ok(f"%%acp {mock('core/plain-turn')}\nHello.").text
    kernel.ok("%acp --close")
    assert "Turn 1 " in kernel.ok("%%acp\nHello.").text


def test_a_terminal_shows_the_end_of_its_output(kernel: Kernel, agent: Agent) -> None:
    option = agent(r"""
        steps:
          - request: terminal/create
            params: { command: sh, args: [-c, 'seq 20000; printf "\033[31mfailed"; exit 4'] }
          - request: terminal/wait_for_exit
    """)
    text = kernel.ok(f"%%acp {option}\nGo.").text
    assert text.startswith("[status 4] Terminal sh ")
    assert "  | 20000\n  | failed\n" in text
    assert "  | 19000\n" not in text
