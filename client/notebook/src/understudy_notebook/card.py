"""A card, and its two forms: HTML and plain text. All escaping happens here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Literal

from .text import harmless, one_line

Tone = Literal["plain", "quiet", "good", "bad", "asking"]
Line = tuple[Tone, str]

LINES_SHOWN = 2000
CHARACTERS_SHOWN = 200_000

# Inline, as an untrusted notebook loses style sheets, and translucent, to suit a dark theme too.
_COLOURS: dict[Tone, str] = {
    "plain": "128,128,128",
    "quiet": "128,128,128",
    "good": "46,160,67",
    "bad": "248,81,73",
    "asking": "210,153,34",
}
_CODE = "padding:0;white-space:pre-wrap;background:none;font-family:monospace;font-size:13px"
_PRE = f"{_CODE};margin:4px 0;line-height:1.35;max-height:30em;overflow:auto"


@dataclass(frozen=True)
class Card:
    title: str
    # A command or a path.
    subject: str = ""
    status: str = ""
    tone: Tone = "plain"
    body: Sequence[Line] = ()
    # A label and lines that open on a click. Plain text has no place for them.
    folded: tuple[str, Sequence[Line]] | None = None
    items: Sequence[str] = ()
    hint: str = ""
    # It is going to change.
    live: bool = False

    def headline(self) -> str:
        status = f"[{self.status}]" if self.status else ""
        return one_line(" ".join(filter(None, [status, self.title, self.subject])))

    def text(self) -> str:
        body = (f"  | {harmless(line)}" for _, line in _clipped(self.body))
        rest = (f"  {one_line(line)}" for line in [*self.items, self.hint] if line)
        return "\n".join([self.headline(), *body, *rest])

    def html(self) -> str:
        weight = "span" if self.tone == "quiet" else "b"
        parts = [f"<{weight}>{_escaped(self.title)}</{weight}>"]
        if self.subject:
            parts.append(f' <code style="{_CODE}">{escape(harmless(self.subject))}</code>')
        if self.status:
            parts.append(f' <i style="opacity:0.7">{_escaped(self.status)}</i>')
        parts.append(_pre(self.body))
        parts += (f"<div>{_escaped(item)}</div>" for item in self.items)
        if self.folded:
            label, lines = self.folded
            parts.append(f"<details><summary>{_escaped(label)}</summary>{_pre(lines)}</details>")
        if self.hint:
            parts.append(f'<div style="opacity:0.7">{_escaped(self.hint)}</div>')
        style = f"border-left:3px solid rgba({_COLOURS[self.tone]},0.7);padding:2px 8px"
        style += ";opacity:0.75" if self.tone == "quiet" else ""
        # The classes keep MathJax 2 and 3 from reading an agent's dollar signs.
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{"".join(parts)}</div>'


def lines_of(text: str) -> list[Line]:
    return [("plain", line) for line in text.removesuffix("\n").split("\n")] if text else []


def _escaped(text: str) -> str:
    return escape(one_line(text))


def _clipped(lines: Sequence[Line]) -> Iterable[Line]:
    room = CHARACTERS_SHOWN
    for at, (tone, line) in enumerate(lines):
        if at == LINES_SHOWN or room <= 0:
            yield "quiet", f"… {len(lines) - at:,} more lines are not shown"
            return
        yield tone, (line if len(line) <= room else f"{line[:room]}… the rest is not shown")
        room -= len(line)


def _pre(lines: Sequence[Line]) -> str:
    def row(tone: Tone, line: str) -> str:
        if tone == "plain":
            return f"{_escaped(line)}\n"
        style = "opacity:0.7" if tone == "quiet" else f"background-color:rgba({_COLOURS[tone]},0.2)"
        return f'<span style="{style}">{_escaped(line)}</span>\n'

    rows = "".join(row(*line) for line in _clipped(lines))
    return f'<pre style="{_PRE}">{rows}</pre>' if rows else ""
