"""The `understudy chat --json` process: acts in, events out."""

import contextlib
import json
import os
import selectors
import subprocess
import tempfile
from collections.abc import Sequence
from typing import Any

from .errors import AcpError

# As in docs/json-interface.md.
Act = dict[str, Any]
Event = dict[str, Any]

_READ_SIZE = 1 << 16
_STDERR_SHOWN = 4000
_SECONDS_TO_EXIT = 5


class Link:
    def __init__(self, options: Sequence[str]) -> None:
        program = os.environ.get("UNDERSTUDY_BIN") or "understudy"
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            # Jupyter interrupts the kernel's whole process group, which would end the session.
            self._process = subprocess.Popen(
                [program, "chat", "--json", *options],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._stderr,
                start_new_session=True,
            )
        except OSError as error:
            self._stderr.close()
            raise AcpError(
                f"Cannot run `{program}`: {error.strerror}. "
                "Put `understudy` on the kernel's PATH, or set UNDERSTUDY_BIN to where it is."
            ) from None
        # A kernel that is killed runs no clean-up, and the client would go on with its turn. This
        # shell outlives the kernel by as long as it takes to see its pipe close.
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", f"read -r _; kill {self._process.pid}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._acts, self._events = self._process.stdin, self._process.stdout
        os.set_blocking(self._acts.fileno(), False)
        self._unsent = bytearray()
        self._partial = bytearray()
        self.closed = False

    def send(self, act: Act) -> None:
        """Queues the act. `receive` writes it, since the client may itself be waiting to write."""
        self._unsent += json.dumps(act, ensure_ascii=False).encode(errors="replace") + b"\n"

    def receive(self, seconds: float) -> list[Event]:
        """The events that have come, after waiting at most this long for one."""
        with selectors.DefaultSelector() as selector:
            selector.register(self._events, selectors.EVENT_READ)
            if self._unsent:
                selector.register(self._acts, selectors.EVENT_WRITE)
            ready = [key.fileobj for key, _ in selector.select(seconds)]
        if self._acts in ready:
            try:
                del self._unsent[: self._acts.write(self._unsent) or 0]
            except BrokenPipeError:
                self._unsent.clear()
        if self._events not in ready:
            return []
        data = self._events.read(_READ_SIZE)
        if not data:
            raise AcpError(self.close() or f"`understudy` ended ({self._process.returncode}).")
        whole, newline, rest = data.rpartition(b"\n")
        if not newline:
            self._partial += rest
            return []
        lines, self._partial = (self._partial + whole).split(b"\n"), bytearray(rest)
        try:
            return [json.loads(line) for line in lines]
        except ValueError:
            self.close(at_once=True)
            raise AcpError(f"`understudy` printed no events, but: {lines[0][:200]!r}") from None

    def close(self, *, at_once: bool = False) -> str:
        """Ends the client, which ends the agent. Returns the end of the client's stderr."""
        if self.closed:
            return ""
        self.closed = True
        if at_once:
            self._process.terminate()
        # The first wait follows the end of stdin. A second SIGTERM has the client kill the agent.
        for insist in (self._process.terminate, self._process.terminate, self._process.kill):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.communicate(timeout=_SECONDS_TO_EXIT)
                break
            insist()
        self._watchdog.kill()
        self._watchdog.communicate()
        with self._stderr as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _STDERR_SHOWN))
            return file.read().decode(errors="replace").strip()
