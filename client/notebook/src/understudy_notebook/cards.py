"""The card for each kind of event."""

import json
from collections.abc import Iterable
from typing import Any

from .card import Card, Line, Tone, lines_of
from .link import Event
from .text import without_colours

_OUTCOMES: dict[str, Tone] = {"succeeded": "good", "failed": "bad", "refused": "bad"}
_SIGNS: dict[str, Tone] = {"+": "good", "-": "bad"}
_TASKS = {"completed": "☑", "in_progress": "▶"}


def tool(call: Event) -> Card:
    exit_code = f", exit {call['exit_code']}" if call.get("exit_code") else ""
    return Card(
        call["name"],
        call.get("input", ""),
        call["outcome"] + exit_code,
        _OUTCOMES.get(call["outcome"], "plain"),
        body=_diffs(call.get("diffs", [])) + lines_of(without_colours(call.get("output", ""))),
        live=call["outcome"] == "running",
    )


def terminal(event: Event, output: str) -> Card:
    body = lines_of(without_colours(output))
    if "exit" not in event:
        return Card("Terminal", event["command"], "running", body=body, live=True)
    tone: Tone = "good" if event["exit"].get("code") == 0 else "bad"
    return Card("Terminal", event["command"], exit_status(event["exit"]), tone, body)


def changes(event: Event) -> Card:
    paths = dict.fromkeys(change["path"] for change in event["changes"])
    title = f"Changed {len(paths)} file{'' if len(paths) == 1 else 's'}"
    return Card(title, folded=("The turn's diff", _diffs(event["changes"])), items=list(paths))


def plan(event: Event) -> Card:
    tasks = [f"{_TASKS.get(it['status'], '☐')} {it['content']}" for it in event["entries"]]
    return Card("Plan", items=tasks or ["No tasks."])


def sessions(event: Event) -> Card:
    rows = [f"{it['id']}: {it['title']}" for it in event["sessions"]]
    hint = "/sessions ID opens one." if rows else "There are none."
    return Card("Sessions", items=rows, hint=hint)


def state(event: Event) -> Card:
    def setting(name: str, value: object, values: list[Any]) -> str:
        return f"{name}: {_plain(value)}" + (f" (of {_listed(values)})" if values else "")

    rows = [setting(it, event[it], event[f"{it}s"]) for it in ("mode", "model") if it in event]
    rows += (setting(f"config {it['id']}", it["value"], it["values"]) for it in event["config"])
    for command in event["commands"]:
        usage = f"/{command['name']} {command.get('hint', '')}".rstrip()
        rows.append(f"{usage}: {command['description']}")
    return Card("Session", event["session"], items=rows)


def login(event: Event) -> Card:
    def method(it: Event) -> str:
        note = " (needs a terminal: do it in `understudy chat`)" if it["terminal"] else ""
        return f"/auth {it['id']}: {it['name']}{note}"

    methods = [method(it) for it in event["auth_methods"]]
    return Card("The agent needs a login", tone="asking", items=methods)


def content(block: Event) -> Card:
    source = block["resource"] if isinstance(block.get("resource"), dict) else block
    subject, text = (_plain(source.get(key, "")) for key in ("uri", "text"))
    return Card(_plain(block.get("type", "content")), subject, body=lines_of(text))


def permission(event: Event, *, in_full: bool) -> Card:
    def option(number: int, it: Event) -> str:
        notes = [it.get("warning"), it.get("grants") and f"allows {_listed(it['grants'])}"]
        return f"{number}. {it['name']}" + "".join(f" ({note})" for note in notes if note)

    call = event["tool"]
    body: list[Line] = [("asking", flag) for flag in event.get("flags", [])]
    body += lines_of(event.get("plan", "")) + _diffs(call.get("diffs", []))
    raw = event.get("raw_input")
    request = lines_of(json.dumps(raw, indent=2, ensure_ascii=False) if raw else "")
    return Card(
        f"Allow {call['name']}?",
        call.get("input", ""),
        tone="asking",
        body=body + request if in_full else body,
        folded=("The whole request", request) if request and not in_full else None,
        items=[option(*it) for it in enumerate(event["options"], 1)],
        hint="Answer in the next cell with a number, or /cancel. A reason may follow a refusal.",
    )


def question(event: Event, answered: int) -> Card:
    def choice(it: Event) -> str:
        return f"• {it['label']}" + (f": {it['description']}" if "description" in it else "")

    title, body = f"{event.get('agent', 'The agent')} asks", lines_of(event.get("message", ""))
    questions = event["questions"]
    if answered >= len(questions):
        if "url" in event:
            body += lines_of(f"Open this address on {event.get('host')}:\n{event['url']}")
        hint = "Answer in the next cell with /accept, /decline or /cancel."
        return Card(title, tone="asking", body=body, hint=hint)
    it = questions[answered]
    hints = [
        "Answer in the next cell, or /cancel.",
        it["options"] and it["free_text"] and "Your own words will do too.",
        it["multiple"] and "Several may apply; put commas between them.",
        it["optional"] and "/skip leaves it out.",
        "default" in it and f"/default is {_plain(it['default'])}.",
    ]
    if it["text"] != event.get("message"):
        body += lines_of(it["text"])
    return Card(
        title,
        status=f"{answered + 1} of {len(questions)}" if len(questions) > 1 else "",
        tone="asking",
        body=body,
        items=[choice(option) for option in it["options"]],
        hint=" ".join(hint for hint in hints if hint),
    )


def turn_end(event: Event) -> Card:
    """A figure that was not reported is left out, and zero is shown."""
    stop = f" ({event['stop']})" if event["status"] == "incomplete" and event["stop"] else ""
    parts = [f"Turn {event['turn']} {event['status']}{stop}", event.get("model", "")]
    parts += _figures(event["usage"])
    if derived := _figures(event.get("derived", {})):
        parts.append(f"derived for this turn: {', '.join(derived)}")
    parts.append(f"session {event['session']}")
    return Card(" · ".join(filter(None, parts)), tone="quiet")


def why_it_failed(turn: Event) -> str:
    lines = [explain(turn["error"]) if "error" in turn else f"The turn ended as {turn['status']}."]
    if "retry_after" in turn:
        lines.append(f"Try again in {turn['retry_after']} s.")
    if "retry_at" in turn:
        lines.append(f"Try again at {turn['retry_at']}.")
    return "\n".join(lines)


def explain(error: Event) -> str:
    """Agents put the real cause in `data`."""
    return " ".join(_plain(error[key]) for key in ("message", "data") if key in error)


def exit_status(ending: Event) -> str:
    if "signal" in ending:
        return f"signal {ending['signal']}"
    return f"status {ending['code']}" if "code" in ending else "an unknown status"


def _figures(usage: Event) -> list[str]:
    def figure(name: str, value: float) -> str:
        currency = usage.get("currency", "") if name == "session_cost" else ""
        return f"{name.replace('_', ' ')} {value:,} {currency}".rstrip()

    return [figure(name, value) for name, value in usage.items() if isinstance(value, int | float)]


def _diffs(diffs: Iterable[Event]) -> list[Line]:
    lines: list[Line] = []
    for diff in diffs:
        revision = f", revision {diff['revision']}" if diff.get("revision", 1) > 1 else ""
        lines.append(("quiet", f"{diff['path']} ({diff['change']}{revision})"))
        for hunk in diff["hunks"]:
            lines.append(("quiet", f"@@ -{hunk['old_start']} +{hunk['new_start']} @@"))
            for line in hunk["lines"]:
                # Otherwise a change of line ends would look like no change.
                shown = line.removesuffix("\n").replace("\r", "␍")
                lines.append((_SIGNS.get(line[0], "plain"), shown))
                if not line.endswith("\n"):
                    lines.append(("quiet", "\\ No newline at end of file"))
    return lines


def _plain(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _listed(values: Iterable[object]) -> str:
    return ", ".join(map(_plain, values))
