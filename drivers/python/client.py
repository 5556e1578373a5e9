"""The client's connection to one agent. Framing, validation and dispatch are left to the SDK."""

import asyncio
import shutil
from asyncio.subprocess import PIPE, Process
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any, cast

import acp
from acp import schema

from asks import Asks
from protocol import NAME, ActError, Start, emit
from session import Session

AUTH_REQUIRED = -32000
CAPABILITIES: dict[str, Any] = {
    "elicitation": {"form": {}, "url": {}},
    "session": {"configOptions": {"boolean": {}}},
}


def need(offered: object, what: str) -> None:
    if not offered:
        raise ActError(f"the agent does not offer {what}")


def locate(server: dict[str, Any]) -> dict[str, Any]:
    """ACP wants the command of a stdio server as an absolute path."""
    if not (command := server.get("command")):
        return server
    return server | {"command": str(Path(shutil.which(command) or command).absolute())}


class Client:
    def __init__(self, settings: Start) -> None:
        self.settings = settings
        allowed = CAPABILITIES if settings.capabilities is None else settings.capabilities
        self.offer = {key: allowed[key] for key in CAPABILITIES if key in allowed}
        self.asks = Asks()
        self.name = settings.agent[0]
        self.can = schema.AgentCapabilities()
        self.session_can = schema.SessionCapabilities()
        self.auth_methods: list[dict[str, object]] = []
        self.sessions: dict[str, Session] = {}
        self.current: Session | None = None
        self.opening = asyncio.Lock()
        # Updates can overtake the answer that names their session.
        self.early: list[tuple[str, object]] = []
        self.cleanup = AsyncExitStack()
        self.watching: asyncio.Task[None] | None = None
        self.is_stopping = False

    async def start(self) -> None:
        timers = self.settings.timers
        spawned = acp.spawn_agent_process(
            # The SDK's type asks for every method, but it answers for the missing ones itself.
            cast(acp.Client, self),
            *self.settings.agent,
            cwd=self.settings.cwd,
            transport_kwargs={"stderr": PIPE, "shutdown_timeout": timers.exit / 1000},
            # This release counts elicitation as unstable.
            use_unstable_protocol=True,
        )
        self.agent, process = await self.cleanup.enter_async_context(spawned)
        self.watching = asyncio.create_task(self.watch(process))
        try:
            await asyncio.wait_for(self.initialize(), timers.handshake / 1000)
        except Exception:
            await self.stop()
            raise

    async def initialize(self) -> None:
        hello = await self.agent.initialize(
            protocol_version=acp.PROTOCOL_VERSION,
            client_info=schema.Implementation(name=NAME, version="1.0.0"),
            client_capabilities=schema.ClientCapabilities.model_validate(self.offer),
        )
        version = hello.protocol_version
        need(version == acp.PROTOCOL_VERSION, f"our protocol version: it answered {version}")
        self.name = hello.agent_info.name if hello.agent_info else self.name
        self.can = hello.agent_capabilities or self.can
        self.session_can = self.can.session_capabilities or self.session_can
        self.auth_methods = [
            {"id": way.id, "name": way.name, "terminal": isinstance(way, schema.TerminalAuthMethod)}
            for way in hello.auth_methods or []
        ]
        emit("connected", agent=hello.agent_info, auth_methods=self.auth_methods)

    async def watch(self, process: Process) -> None:
        stderr = b""
        while process.stderr and (more := await process.stderr.read(65536)):
            stderr = (stderr + more)[-4096:]
        code = await process.wait()
        if code > 0 or not self.is_stopping:
            how = {"code": code} if code >= 0 else {"signal": -code}
            emit("exited", stderr=stderr.decode(errors="replace"), **how)

    async def stop(self) -> None:
        self.is_stopping = True
        self.asks.withdraw()
        await self.cleanup.aclose()
        if self.watching:
            await self.watching

    # What the agent calls.

    async def session_update(self, session_id: str, update: object, **_: object) -> None:
        if session := self.sessions.get(session_id):
            session.update(update)
        elif self.opening.locked():
            self.early.append((session_id, update))

    async def request_permission(
        self,
        session_id: str,
        tool_call: schema.ToolCallUpdate,
        options: list[schema.PermissionOption],
        **_: object,
    ) -> schema.RequestPermissionResponse:
        if not (session := self.sessions.get(session_id)):
            raise acp.RequestError.invalid_params({"details": "no such session"})
        return await self.asks.permission(session, tool_call, options)

    async def create_elicitation(self, message: str, mode: object, **_: object) -> object:
        if ("url" if hasattr(mode, "url") else "form") not in self.offer.get("elicitation", {}):
            raise acp.RequestError.invalid_params({"details": "that mode was not advertised"})
        return await self.asks.question(self.name, message, mode)

    # What the user does.

    async def authenticate(self, method: str) -> None:
        offered = [way["id"] for way in self.auth_methods if not way["terminal"]]
        need(method in offered, f"the login {method}")
        await self.agent.authenticate(method_id=method)

    @contextmanager
    def offering_login(self) -> Iterator[None]:
        try:
            yield
        except acp.RequestError as error:
            if error.code == AUTH_REQUIRED:
                emit("auth_required", message=str(error), auth_methods=self.auth_methods)
            raise

    async def open(self, how: str, session_id: str | None = None) -> Session:
        need(how != "loaded" or self.can.load_session, "session/load")
        need(how != "resumed" or self.session_can.resume, "session/resume")
        async with self.opening:
            with self.offering_login():
                if session_id is None:
                    self.current = await self.create()
                else:
                    self.current = await self.reopen(session_id, with_history=how == "loaded")
        emit("session_opened", session=self.current.id, how=how)
        return self.current

    def setup(self) -> dict[str, Any]:
        cwd, mcp = self.settings.cwd, self.can.mcp_capabilities or schema.McpCapabilities()
        takes = {"stdio": True, "http": mcp.http, "sse": mcp.sse}
        servers = [s for s in self.settings.mcp_servers if takes.get(s.get("type", "stdio"))]
        roots = [
            root for root in dict.fromkeys(self.settings.additional_directories) if root != cwd
        ]
        takes_roots = roots and self.session_can.additional_directories
        return {
            "cwd": cwd,
            "mcp_servers": [locate(server) for server in servers],
            "additional_directories": roots if takes_roots else None,
        }

    async def create(self) -> Session:
        opened = await self.agent.new_session(**self.setup())
        session = self.sessions[opened.session_id] = Session(opened.session_id)
        session.configure(opened.modes, opened.config_options)
        early, self.early = self.early, []
        for session_id, update in early:
            if session_id == session.id:
                session.update(update)
        return session

    async def reopen(self, session_id: str, with_history: bool) -> Session:
        previous = self.sessions.get(session_id)
        session = self.sessions[session_id] = Session(session_id, is_loading=with_history)
        opened: schema.LoadSessionResponse | schema.ResumeSessionResponse
        try:
            if with_history:
                opened = await self.agent.load_session(session_id=session_id, **self.setup())
            else:
                opened = await self.agent.resume_session(session_id=session_id, **self.setup())
        except Exception:
            del self.sessions[session_id]
            if previous:
                self.sessions[session_id] = previous
            raise
        finally:
            session.end_history()
        session.configure(opened.modes, opened.config_options)
        return session

    async def list_sessions(self) -> None:
        need(self.session_can.list, "session/list")
        found: list[schema.SessionInfo] = []
        cursor, seen = None, set[str | None]()
        while cursor not in seen:
            seen.add(cursor)
            page = await self.agent.list_sessions(cwd=self.settings.cwd, cursor=cursor)
            found += page.sessions
            cursor = page.next_cursor
        rows = [{"id": info.session_id, "title": info.title, "cwd": info.cwd} for info in found]
        emit("sessions", sessions=rows)

    def session(self, session_id: str | None) -> Session:
        session = self.current if session_id is None else self.sessions.get(session_id)
        if not session:
            raise ActError("no such session is open")
        return session

    async def close(self, session_id: str | None) -> None:
        need(self.session_can.close, "session/close")
        session = self.session(session_id)
        self.asks.withdraw(session.id)
        await self.agent.close_session(session_id=session.id)
        del self.sessions[session.id]
        if self.current is session:
            self.current = None
        emit("session_closed", session=session.id)

    async def set_mode(self, mode: str, session_id: str | None) -> None:
        session = self.session(session_id)
        if not session.modes and (option := session.option("mode")):
            await self.set_config(option["id"], mode, session_id)
            return
        need(mode in session.modes, f"the mode {mode}")
        await self.agent.set_session_mode(session_id=session.id, mode_id=mode)
        session.show_mode(mode)

    async def set_config(self, option: str, value: str | bool, session_id: str | None) -> None:
        session = self.session(session_id)
        is_listed = any(row["id"] == option and value in row["values"] for row in session.config)
        need(is_listed, f"{value} for {option}")
        answer = await self.agent.set_config_option(option, session.id, value)
        session.configure(options=answer.config_options)

    async def prompt(self, blocks: list[dict[str, Any]], session_id: str | None) -> None:
        can = self.can.prompt_capabilities or schema.PromptCapabilities()
        takes = {"image": can.image, "audio": can.audio, "resource": can.embedded_context}
        for block in blocks:
            need(takes.get(block["type"], True), f"{block['type']} content")
        async with self.opening:
            is_open = session_id is not None or self.current is not None
        session = self.session(session_id) if is_open else await self.open("new")
        request = schema.PromptRequest.model_validate({"sessionId": session.id, "prompt": blocks})

        async def send() -> schema.PromptResponse:
            try:
                with self.offering_login():
                    return await self.agent.prompt(session_id=session.id, prompt=request.prompt)
            finally:
                self.asks.withdraw(session.id)

        session.enqueue("".join(block.get("text", "") for block in blocks), send)

    async def cancel(self, session_id: str | None) -> None:
        session = self.current if session_id is None else self.sessions.get(session_id)
        if session and session.cancel(patience=self.settings.timers.cancel / 1000):
            await self.agent.cancel(session_id=session.id)
        self.asks.withdraw(session.id if session else None)
