"""The errors that end a cell."""

from .text import harmless


class AcpError(Exception):
    """Fails the cell, so that "Run All" stops, and shows a message in place of a traceback."""

    def __init__(self, message: str) -> None:
        super().__init__(harmless(message))

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class Interrupted(AcpError):
    """The user interrupted the cell."""
