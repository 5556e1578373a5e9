"""A real Jupyter kernel, and what a notebook would show of each cell."""

import os
import shlex
from dataclasses import dataclass, field
from pathlib import Path

from jupyter_client.manager import start_new_kernel

# No test waits for this long unless it is failing.
PATIENCE = 120


def environment(home: Path) -> dict[str, str]:
    own = {"HOME": str(home), "IPYTHONDIR": str(home / "ipython"), "PATH": os.environ["PATH"]}
    return own | {"XDG_CONFIG_HOME": str(home / "config")}


def mock(scenario: Path | str, provider: str = "generic") -> str:
    """The `--agent` option for the mock."""
    command = ["understudy", "agent", str(scenario), "--as", provider, "--patience", str(PATIENCE)]
    return f"--agent {shlex.quote(shlex.join([*command, '--allow-commands']))}"


@dataclass
class Cell:
    id: str
    # Each is a bundle by MIME type, in its latest state.
    outputs: list[dict[str, str]] = field(default_factory=list)
    error: str | None = None

    @property
    def text(self) -> str:
        return "".join(it.get("stream") or it["text/plain"] + "\n" for it in self.outputs)

    @property
    def html(self) -> str:
        return "".join(it.get("text/html", "") for it in self.outputs)


class Kernel:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.manager, self.client = start_new_kernel(PATIENCE, cwd=home, env=environment(home))
        self._displays: dict[str, dict[str, str]] = {}
        self.ok("%load_ext understudy_notebook")

    def ok(self, code: str) -> Cell:
        cell = self.finish(self.start(code))
        assert cell.error is None, f"{cell.text}\n{cell.error}"
        return cell

    def error(self, code: str) -> str:
        cell = self.finish(self.start(code))
        assert cell.error is not None, cell.text
        assert "Traceback" not in cell.error
        return cell.error

    def start(self, code: str, until: str = "") -> Cell:
        return self.follow(Cell(self.client.execute(code, stop_on_error=False)), until)

    def follow(self, cell: Cell, until: str) -> Cell:
        """Takes a running cell's output as far as that text."""
        while until not in cell.text:
            assert self._take_message(cell), f"the cell ended early: {cell}"
        return cell

    def finish(self, cell: Cell) -> Cell:
        while self._take_message(cell):
            pass
        return cell

    def stop(self) -> None:
        self.client.stop_channels()
        if self.manager.has_kernel:
            self.manager.shutdown_kernel()

    def _take_message(self, cell: Cell) -> bool:
        message = self.client.get_iopub_msg(timeout=PATIENCE)
        if message["parent_header"].get("msg_id") != cell.id:
            return True
        match message["msg_type"], message["content"]:
            case "stream", {"text": text}:
                cell.outputs.append({"stream": text})
            case "display_data" | "execute_result", {"data": data} as content:
                cell.outputs.append(data)
                self._displays[content.get("transient", {}).get("display_id")] = data
            case "update_display_data", {"data": data, "transient": {"display_id": display}}:
                self._displays[display].update(data)
            case "error", {"traceback": lines}:
                cell.error = "\n".join(lines)
            case "status", {"execution_state": "idle"}:
                return False
        return True
