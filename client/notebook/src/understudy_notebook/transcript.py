"""Puts each event on the screen."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from . import cards
from .asks import Ask
from .card import Card, lines_of
from .link import Event
from .screen import Screen

# Of a thought or a terminal's output, which is redrawn as it grows.
TAIL_CHARACTERS = 20_000
TAIL_LINES = 500

# Not SVG, which can hold scripts.
_IMAGES = ("image/png", "image/jpeg", "image/gif")


class Transcript:
    def __init__(self, screen: Screen) -> None:
        # A local command is running, so what it reports is wanted.
        self.in_command = False
        self._screen = screen
        self._in_this_cell: set[Hashable] = set()
        self._message: int | None = None
        # The title and text of the thought, or the subagent's message, that is growing.
        self._aside: tuple[str, str] | None = None
        self._outputs: dict[str, str] = {}
        self._last_turn: Event = {}

    @contextmanager
    def cell(self) -> Iterator[None]:
        try:
            yield
        finally:
            self._end_message()
            self._screen.end_cell()
            # A call that goes on in the next cell is shown there, where the user is looking.
            while self._in_this_cell:
                self._screen.forget(self._in_this_cell.pop())
            self.in_command = False

    def refresh(self) -> None:
        self._show_aside(live=True)
        self._screen.refresh()

    def ask(self, ask: Ask, *, in_full: bool) -> None:
        if ask.event["event"] == "question":
            self._show(cards.question(ask.event, ask.answered))
            return
        card, call = cards.permission(ask.event, in_full=in_full), ask.event["tool"]
        # The question goes last, so the call's own card need not show the diff as well.
        key = ("tool", ask.event["session"], call["id"])
        if key in self._in_this_cell:
            self._show(cards.tool(call | {"diffs": []}), key)
        self._show(card)

    def take(self, event: Event) -> None:
        session = event.get("session")
        match event:
            case {"hidden": True}:
                pass
            case {"event": "text", "role": "agent" | "thought"}:
                self._text(event)
            case {"event": "turn_started", "loaded": True, "prompt": prompt}:
                self._show(Card("You", body=lines_of(prompt)))
            case {"event": "content", "role": "agent", "block": block}:
                self._content(block)
            case {"event": "tool", "id": call}:
                self._show(cards.tool(event), ("tool", session, call))
            case {"event": "terminal", "id": terminal}:
                output = _tail(self._outputs.get(terminal, "") + event.get("output", ""))
                self._outputs[terminal] = output
                self._show(cards.terminal(event, output), ("terminal", terminal))
            case {"event": "plan", "entries": entries} if entries or self.in_command:
                self._show(cards.plan(event), ("plan", session))
            case {"event": "changes", "turn": turn, "changes": [_, *_]}:
                self._show(cards.changes(event), ("changes", turn))
            case {"event": "turn_ended", "status": status} if status != "loaded":
                self._end_turn(event)
            case {"event": "usage", "turn": turn} if turn == self._last_turn.get("turn"):
                self._end_turn(self._last_turn | event)
            case {"event": "state"} if self.in_command:
                self._show(cards.state(event), ("state", session))
            case {"event": "sessions"}:
                self._show(cards.sessions(event))
            case {"event": "session_opened", "how": how} if how != "new":
                self._show(Card(f"Session {session} {how}", tone="quiet"))
            case {"event": "auth_required"}:
                self._show(cards.login(event))
            case {"event": "suggestion", "text": text}:
                self._show(Card("Suggested follow-up", tone="quiet", body=lines_of(text)))
            case {"event": "warning", "message": message}:
                self._show(Card("Warning", tone="asking", body=lines_of(message)))
            case {"event": "retract"}:
                self._show(Card("The agent withdrew its last message", tone="asking"))

    def _show(self, card: Card, key: Hashable = None) -> None:
        if key is None or key not in self._in_this_cell:
            self._end_message()
        self._in_this_cell.add(key)
        self._screen.show(card, key)

    def _end_turn(self, event: Event) -> None:
        self._end_message()
        self._last_turn = event
        # Its key outlives the cell, so that late figures join their own turn.
        self._screen.show(cards.turn_end(event), ("turn", event["turn"]))

    def _text(self, event: Event) -> None:
        if event["message"] != self._message:
            self._end_message()
            self._message = event["message"]
            if event["role"] == "thought" or "parent" in event:
                self._aside = ("Thinking" if event["role"] == "thought" else "Subagent", "")
        if self._aside:
            self._aside = (self._aside[0], _tail(self._aside[1] + event["text"]))
        else:
            self._screen.write(event["text"])

    def _content(self, block: Event) -> None:
        if block.get("mimeType") in _IMAGES and isinstance(block.get("data"), str):
            self._end_message()
            self._screen.show_image(block["mimeType"], block["data"])
        else:
            self._show(cards.content(block))

    def _show_aside(self, *, live: bool) -> None:
        if self._aside:
            title, text = self._aside
            self._screen.show(Card(title, tone="quiet", body=lines_of(text), live=live), "aside")

    def _end_message(self) -> None:
        self._show_aside(live=False)
        self._screen.forget("aside")
        self._screen.end_line()
        self._message = self._aside = None


def _tail(text: str) -> str:
    if len(text) <= TAIL_CHARACTERS and text.count("\n") <= TAIL_LINES:
        return text
    return "…" + "\n".join(text[-TAIL_CHARACTERS:].split("\n")[-TAIL_LINES:])
