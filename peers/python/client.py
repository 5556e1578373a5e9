"""A client on the official SDK.

Usage: client.py PROMPT AGENT [ARGUMENT...]. It prints the reply when the turn ends.
"""

import asyncio
import sys
from pathlib import Path
from typing import cast

from acp import PROTOCOL_VERSION, Client, RequestPermissionResponse, spawn_agent_process
from acp.schema import (
    AgentMessageChunk,
    AllowedOutcome,
    DeniedOutcome,
    PermissionOption,
    TextContentBlock,
)


class Listener:
    def __init__(self) -> None:
        self.reply: list[str] = []

    async def session_update(self, update: object, **_: object) -> None:
        if isinstance(update, AgentMessageChunk) and isinstance(update.content, TextContentBlock):
            self.reply.append(update.content.text)

    async def request_permission(
        self, options: list[PermissionOption], **_: object
    ) -> RequestPermissionResponse:
        for option in options:
            if option.kind == "allow_once":
                allowed = AllowedOutcome(outcome="selected", option_id=option.option_id)
                return RequestPermissionResponse(outcome=allowed)
        return RequestPermissionResponse(outcome=DeniedOutcome(outcome="cancelled"))


async def converse(cwd: Path, prompt: str, command: str, *args: str) -> str:
    listener = Listener()
    # The SDK's type asks for every method, but it answers for the missing ones itself.
    client = cast(Client, listener)
    spawned = spawn_agent_process(client, command, *args)
    async with spawned as (agent, _):
        await agent.initialize(protocol_version=PROTOCOL_VERSION)
        session = await agent.new_session(cwd=str(cwd), mcp_servers=[])
        await agent.prompt(session_id=session.session_id, prompt=[TextContentBlock(text=prompt)])
    return "".join(listener.reply)


if __name__ == "__main__":
    print(asyncio.run(converse(Path.cwd(), *sys.argv[1:])))
