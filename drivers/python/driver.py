"""A driver for a small client on the official Python SDK. See docs/write-a-driver.md."""

import asyncio
import json
import sys
from typing import Any

from client import Client
from protocol import DESCRIPTION, ActError, Start, describe_error, emit


class Driver:
    def __init__(self) -> None:
        self.client: Client | None = None
        self.handshake = asyncio.Lock()

    async def run(self) -> None:
        # Acts overlap: a permission is answered while the act that led to it is still under way.
        async with asyncio.TaskGroup() as acts:
            while line := await asyncio.to_thread(sys.stdin.buffer.readline):
                if line.strip():
                    acts.create_task(self.report(json.loads(line)))
            if self.client:
                await self.client.stop()

    async def report(self, act: dict[str, Any]) -> None:
        try:
            emit("done", act=act["act"], **(await self.perform(act) or {}))
        except Exception as error:  # noqa: BLE001 - the user is told, whatever it is
            emit("done", act=act["act"], error=describe_error(error))

    async def perform(self, act: dict[str, Any]) -> dict[str, object] | None:
        if act["act"] == "describe":
            return {"result": DESCRIPTION}
        async with self.handshake:
            if act["act"] == "start":
                if self.client:
                    await self.client.stop()
                self.client = Client(Start.model_validate(act))
                await self.client.start()
                return None
        if not (client := self.client):
            raise ActError("no agent has been started")
        session = act.get("session")
        match act["act"]:
            case "new_session":
                await client.open("new")
            case "load":
                await client.open("loaded", session)
            case "resume":
                await client.open("resumed", session)
            case "list":
                await client.list_sessions()
            case "close":
                await client.close(session)
            case "authenticate":
                await client.authenticate(act["method"])
            case "set_mode":
                await client.set_mode(act["mode"], session)
            case "set_config":
                await client.set_config(act["id"], act["value"], session)
            case "prompt":
                blocks = act.get("blocks") or [{"type": "text", "text": act["text"]}]
                await client.prompt(blocks, session)
            case "cancel":
                await client.cancel(session)
            case "choose" | "answer" | "decline":
                client.asks.take(act)
            case _:
                return {"error": {"code": "unsupported", "message": "this driver has no such act"}}
        return None


if __name__ == "__main__":
    asyncio.run(Driver().run())
