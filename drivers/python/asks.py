"""What waits for the user: permissions, forms and URLs."""

import asyncio
import math
from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

from acp import RequestError, schema

from protocol import ActError, Answer, emit
from session import Session

T = TypeVar("T")
Act = dict[str, Any]
# A form field's JSON schema.
Field = dict[str, Any]


class Asks:
    def __init__(self) -> None:
        self.ids = count(1)
        self.waiting: dict[int, tuple[str | None, Callable[[Act | None], None]]] = {}

    def take(self, act: Act) -> None:
        if act["id"] not in self.waiting:
            raise ActError("that no longer waits for an answer")
        self.waiting[act["id"]][1](act)

    def withdraw(self, session: str | None = None) -> None:
        """Drops what waits in this session, or in all."""
        for owner, take in list(self.waiting.values()):
            if session in (None, owner):
                take(None)

    async def ask(
        self, event: str, session: str | None, read: Callable[[Act], T | None], **fields: object
    ) -> T | None:
        """Waits until `read` makes a result of the user's acts. Gives None if it is withdrawn."""
        number, result = next(self.ids), asyncio.Future[T | None]()

        def take(act: Act | None) -> None:
            value = read(act) if act else None
            if value is not None or act is None:
                del self.waiting[number]
                emit("resolved", session=session, id=number)
                if not result.done():
                    result.set_result(value)

        self.waiting[number] = (session, take)
        emit(event, session=session, id=number, **fields)
        return await result

    async def permission(
        self, session: Session, call: schema.ToolCallUpdate, options: list[schema.PermissionOption]
    ) -> schema.RequestPermissionResponse:
        tool = session.merge_tool(call)
        choice = None
        if not session.is_cancelled:
            choice = await self.ask(
                "permission",
                session.id,
                lambda act: act,
                tool=tool.row(),
                raw_input=tool.call.raw_input,
                options=[{"id": o.option_id, "name": o.name, "kind": o.kind} for o in options],
            )
        option = next((o for o in options if choice and o.option_id == choice.get("option")), None)
        if not option:
            return schema.RequestPermissionResponse(
                outcome=schema.DeniedOutcome(outcome="cancelled")
            )
        if option.kind.startswith("reject"):
            tool.is_refused = True
            session.show("tool", **tool.row())
        selected = schema.AllowedOutcome(outcome="selected", option_id=option.option_id)
        return schema.RequestPermissionResponse(outcome=selected)

    async def question(self, agent: str, message: str, mode: object) -> dict[str, object]:
        fields: dict[str, Field] = {}
        required: list[str] = []
        about = {"agent": agent, "message": message, "tool": getattr(mode, "tool_call_id", None)}
        match mode:
            case schema.ElicitationUrlSessionMode() | schema.ElicitationUrlRequestMode():
                about |= {"url": str(mode.url), "host": mode.url.host}
            case schema.ElicitationFormSessionMode() | schema.ElicitationFormRequestMode():
                form = mode.requested_schema.model_dump(by_alias=True, exclude_none=True)
                fields, required = form.get("properties", {}), form.get("required", [])
                about["questions"] = [describe(n, f, n not in required) for n, f in fields.items()]
        left, content = list(fields), dict[str, Answer]()

        def read(act: Act) -> dict[str, object] | None:
            if act["act"] != "answer":
                return {"action": "decline"}
            if not left:
                return {"action": "accept"}
            if act["answer"] is not None:
                content[left[0]] = parse(fields[left[0]], act["answer"])
            elif left[0] in required:
                raise ActError(f"{left[0]} is required")
            del left[0]
            return None if left else {"action": "accept", "content": content}

        session = getattr(mode, "session_id", None)
        return await self.ask("question", session, read, **about) or {"action": "cancel"}


def choices(field: Field) -> list[dict[str, str]]:
    field = field.get("items", field)
    plain = [{"const": value, "title": value} for value in field.get("enum", [])]
    return field.get("oneOf") or field.get("anyOf") or plain


def describe(name: str, field: Field, optional: bool) -> dict[str, object]:
    if field["type"] not in ("string", "number", "integer", "boolean", "array"):
        raise RequestError.invalid_params({"details": f"{name} has an unknown type"})
    options = [{"label": c["title"], "description": c.get("description")} for c in choices(field)]
    return {
        "text": field.get("description") or field.get("title") or name,
        "header": field.get("title"),
        "options": options,
        "multiple": field["type"] == "array",
        "free_text": not options,
        "optional": optional,
        "default": field.get("default"),
    }


def parse(field: Field, answer: Answer) -> Answer:
    """The value to send for the user's answer. Raises if the field does not take it."""
    options = choices(field)
    by_label = {c[key]: c["const"] for key in ("const", "title") for c in options}
    labels = answer if isinstance(answer, list) else [str(answer)]
    picked = [by_label.get(label, label) for label in labels]
    is_listed = not options or all(label in by_label for label in labels)
    match field["type"]:
        case "array" if is_listed:
            return picked
        case "string" if is_listed and len(picked) == 1:
            return picked[0]
        case "boolean" if isinstance(answer, bool):
            return answer
        case "number" | "integer":
            number = int(str(answer)) if field["type"] == "integer" else float(str(answer))
            if field.get("minimum", -math.inf) <= number <= field.get("maximum", math.inf):
                return number
    raise ActError(f"{answer!r} does not fit the field")
