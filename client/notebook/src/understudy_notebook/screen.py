"""Where a cell's output goes: a notebook, which can redraw a card, or a terminal, which cannot."""

import sys
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Hashable

from IPython.display import display

from .card import Card
from .text import harmless

_SECONDS_BETWEEN_REDRAWS = 0.2


class Screen(ABC):
    """The reply is a plain stream, so its cost does not grow with what came before it."""

    def __init__(self) -> None:
        self._in_a_line = False

    def write(self, text: str) -> None:
        if text := harmless(text):
            sys.stdout.write(text)
            self._in_a_line = not text.endswith("\n")

    def end_line(self) -> None:
        if self._in_a_line:
            self.write("\n")

    @abstractmethod
    def show(self, card: Card, key: Hashable = None) -> None:
        """Shows a card, in place of the one that has this key."""

    def show_image(self, mime_type: str, data: str) -> None:
        self.show(Card("image", mime_type))

    @abstractmethod
    def forget(self, key: Hashable) -> None:
        """The next card with this key is a new one."""

    def refresh(self) -> None:
        sys.stdout.flush()

    def end_cell(self) -> None:
        self.end_line()
        sys.stdout.flush()


class Notebook(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._display_ids: dict[Hashable, str] = {}
        self._stale: dict[str, Card] = {}
        self._redrawn = 0.0

    def show(self, card: Card, key: Hashable = None) -> None:
        if key in self._display_ids:
            self._stale[self._display_ids[key]] = card
            return
        self.end_line()
        display_id = uuid.uuid4().hex
        display(_bundle(card), raw=True, display_id=display_id)
        if key is not None:
            self._display_ids[key] = display_id

    def show_image(self, mime_type: str, data: str) -> None:
        self.end_line()
        display({mime_type: data, "text/plain": f"image {mime_type}"}, raw=True)

    def forget(self, key: Hashable) -> None:
        self._display_ids.pop(key, None)

    def refresh(self) -> None:
        if time.monotonic() - self._redrawn >= _SECONDS_BETWEEN_REDRAWS:
            self._redraw()

    def end_cell(self) -> None:
        self._redraw()
        super().end_cell()

    def _redraw(self) -> None:
        for display_id, card in self._stale.items():
            display(_bundle(card), raw=True, display_id=display_id, update=True)
        self._stale.clear()
        self._redrawn = time.monotonic()


class Terminal(Screen):
    """Prints a live card's first line at once, and the rest when the card stops changing."""

    def __init__(self) -> None:
        super().__init__()
        self._printed: dict[Hashable, str] = {}

    def show(self, card: Card, key: Hashable = None) -> None:
        text = card.headline() if card.live else card.text()
        printed = self._printed.get(key)
        if key is not None:
            self._printed[key] = text
        if text != printed:
            self.end_line()
            already = f"{printed}\n" if printed == card.headline() else ""
            self.write(f"{text}\n".removeprefix(already))

    def forget(self, key: Hashable) -> None:
        self._printed.pop(key, None)


def _bundle(card: Card) -> dict[str, str]:
    return {"text/html": card.html(), "text/plain": card.text()}
