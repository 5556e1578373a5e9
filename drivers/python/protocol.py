"""Understudy's side of the driver: acts come on stdin and events go to stdout, as JSON lines."""

import json
from typing import Any

from acp import RequestError
from pydantic import BaseModel

NAME = "python-sdk"

# The SDK has no call for `delete` or `logout`.
ACTS = """start new_session load resume list close authenticate set_mode set_config prompt cancel
    choose answer decline"""
SHOWS = """turns session prompt reply messages thoughts stop status error usage text user_text
    content tools permissions questions plan state connected auth_required opened closed sessions
    errors exited -tools.name -tools.input -tools.exit_code -tools.parent"""
DESCRIPTION = {
    "name": NAME,
    "acts": ACTS.split(),
    "settings": ["capabilities", "additional_directories", "mcp_servers", "timers"],
    "shows": SHOWS.split(),
    "reference": False,
}

Answer = str | int | float | bool | list[str]


class Timers(BaseModel):
    """In milliseconds."""

    handshake: int = 60_000
    cancel: int = 10_000
    exit: int = 2_000


class Start(BaseModel):
    agent: list[str]
    cwd: str
    capabilities: dict[str, Any] | None = None
    additional_directories: list[str] = []
    mcp_servers: list[dict[str, Any]] = []
    timers: Timers = Timers()


class ActError(Exception):
    """The client will not do what the user asked."""


def emit(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}, default=_dump), flush=True)


def _dump(model: BaseModel) -> object:
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


def describe_error(error: Exception) -> dict[str, object]:
    """An event's `error`. An agent's own has a `code`, and may have `data`."""
    if isinstance(error, RequestError):
        return {"message": str(error), "code": error.code, "data": error.data}
    return {"message": str(error) or type(error).__name__}
