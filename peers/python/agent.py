"""An agent on the official SDK.

Usage: agent.py COUNT TEXT. It answers each prompt with COUNT chunks of TEXT.
"""

import asyncio
import sys
from typing import cast

from acp import (
    PROTOCOL_VERSION,
    Agent,
    Client,
    InitializeResponse,
    NewSessionResponse,
    PromptResponse,
    run_agent,
)
from acp.schema import AgentMessageChunk, TextContentBlock


class Streamer:
    client: Client

    def __init__(self, chunks: int, text: str) -> None:
        self.chunks = chunks
        self.text = text

    def on_connect(self, conn: Client) -> None:
        self.client = conn

    async def initialize(self, **_: object) -> InitializeResponse:
        return InitializeResponse(protocol_version=PROTOCOL_VERSION)

    async def new_session(self, **_: object) -> NewSessionResponse:
        return NewSessionResponse(session_id="s1")

    async def prompt(self, session_id: str, **_: object) -> PromptResponse:
        for _sent in range(self.chunks):
            chunk = AgentMessageChunk(content=TextContentBlock(text=self.text))
            await self.client.session_update(session_id=session_id, update=chunk)
        return PromptResponse(stop_reason="end_turn")


if __name__ == "__main__":
    count, text = sys.argv[1:]
    # The SDK's type asks for every method, but it answers for the missing ones itself.
    asyncio.run(run_agent(cast(Agent, Streamer(int(count), text))))
