"""What the client shows of one session. A real client draws where this calls `show`."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from acp import schema

from protocol import describe_error, emit

Send = Callable[[], Awaitable[schema.PromptResponse]]
ConfigOption = schema.SessionConfigOptionSelect | schema.SessionConfigOptionBoolean

STATUS = {"end_turn": "completed", "cancelled": "cancelled", "refusal": "refused"}

# Both count across sessions.
turn_numbers, message_numbers = count(1), count(1)


@dataclass
class Turn:
    number: int
    reply: list[str] = field(default_factory=list)
    usage: dict[str, object] = field(default_factory=dict)
    deadline: asyncio.Timeout | None = None
    is_cancelled: bool = False
    is_over: bool = False


@dataclass
class Message:
    number: int
    role: str
    turn: Turn | None
    chunks: list[str] = field(default_factory=list)


@dataclass
class Tool:
    call: schema.ToolCallUpdate
    turn: Turn | None
    is_refused: bool = False

    def row(self) -> dict[str, Any]:
        call, content = self.call, self.call.content or []
        outcome = "unfinished" if self.turn and self.turn.is_over else "running"
        outcome = {"completed": "succeeded", "failed": "failed"}.get(call.status or "", outcome)
        return {
            "id": call.tool_call_id,
            "turn": self.turn and self.turn.number,
            "title": call.title,
            "kind": call.kind or "other",
            "status": call.status or "pending",
            "outcome": "refused" if self.is_refused else outcome,
            "output": "\n".join(text_of(c.content) for c in content if c.type == "content"),
            "locations": [location.path for location in call.locations or []],
            "terminals": [c.terminal_id for c in content if c.type == "terminal"],
            "diffs": [self.diff(c) for c in content if c.type == "diff"],
        }

    def diff(self, diff: schema.Diff) -> dict[str, object]:
        change = "added" if diff.old_text is None else "modified"
        change = "deleted" if self.call.kind == "delete" else change
        return {"path": diff.path, "change": change, "old": diff.old_text, "new": diff.new_text}


class Session:
    def __init__(self, session_id: str, is_loading: bool = False) -> None:
        self.id = session_id
        self.is_loading = is_loading
        self.mode: str | None = None
        self.modes: list[str] = []
        self.config: list[dict[str, Any]] = []
        self.title: str | None = None
        self.commands: list[dict[str, object]] = []
        self.turn: Turn | None = None
        self.queue: deque[tuple[str, Send]] = deque()
        self.running: asyncio.Task[None] | None = None
        # The message that a chunk with no `messageId` continues.
        self.open: Message | None = None
        self.named: dict[tuple[str, str], Message] = {}
        self.tools: dict[str, Tool] = {}
        # In a history, the user's text since the agent last spoke.
        self.past_prompt: str | None = None

    def show(self, event: str, **fields: object) -> None:
        emit(event, session=self.id, **fields)

    @property
    def is_cancelled(self) -> bool:
        return self.turn is not None and self.turn.is_cancelled and not self.turn.is_over

    def enqueue(self, prompt: str, send: Send) -> None:
        self.queue.append((prompt, send))
        if not self.turn or self.turn.is_over:
            self.start_next()

    def start_next(self) -> None:
        if self.queue:
            prompt, send = self.queue.popleft()
            self.running = asyncio.create_task(self.run(self.start_turn(prompt), send))

    async def run(self, turn: Turn, send: Send) -> None:
        try:
            async with asyncio.timeout(None) as turn.deadline:
                answer = await send()
            status = STATUS.get(answer.stop_reason, "incomplete")
            self.end_turn("cancelled" if turn.is_cancelled else status, stop=answer.stop_reason)
        except Exception as error:  # noqa: BLE001 - the user is told, whatever it is
            status = "cancelled" if turn.is_cancelled else "failed"
            self.end_turn(status, error=describe_error(error))
        self.start_next()

    def cancel(self, patience: float) -> bool:
        """Returns whether a turn was running."""
        self.queue.clear()
        if not self.turn or not self.turn.deadline or self.turn.is_over:
            return False
        if not self.turn.is_cancelled:
            self.turn.deadline.reschedule(asyncio.get_running_loop().time() + patience)
        self.turn.is_cancelled = True
        return True

    def start_turn(self, prompt: str) -> Turn:
        self.open, self.turn = None, Turn(next(turn_numbers))
        self.show("turn_started", turn=self.turn.number, prompt=prompt, loaded=self.is_loading)
        return self.turn

    def end_turn(self, status: str, **how: object) -> None:
        if not (turn := self.turn) or turn.is_over:
            return
        turn.is_over, self.open = True, None
        for tool in self.tools.values():
            if tool.turn is turn:
                self.show("tool", **tool.row())
        reply, usage = "".join(turn.reply), turn.usage
        self.show("turn_ended", turn=turn.number, status=status, reply=reply, usage=usage, **how)

    def start_past_turn(self) -> None:
        """A history has no turn markers, so a turn starts wherever the user has spoken."""
        if self.is_loading and (not self.turn or self.past_prompt is not None):
            self.end_turn("loaded")
            self.start_turn(self.past_prompt or "")
            self.past_prompt = None

    def end_history(self) -> None:
        if self.past_prompt is not None:
            self.start_past_turn()
        self.end_turn("loaded")
        self.is_loading = False

    def update(self, update: object) -> None:
        match update:
            case schema.UserMessageChunk():
                if self.is_loading:
                    self.past_prompt = (self.past_prompt or "") + text_of(update.content)
                self.add_chunk("user", update)
            case schema.AgentMessageChunk():
                self.start_past_turn()
                self.add_chunk("agent", update)
            case schema.AgentThoughtChunk():
                self.start_past_turn()
                self.add_chunk("thought", update)
            case schema.ToolCallStart() | schema.ToolCallProgress():
                self.start_past_turn()
                self.merge_tool(update)
            case schema.AgentPlanUpdate():
                self.open = None
                self.show("plan", entries=update.entries)
            case schema.UsageUpdate() if self.turn:
                usage = self.turn.usage
                usage |= {"context_used": update.used, "context_size": update.size}
                if update.cost:
                    usage |= {"session_cost": update.cost.amount, "currency": update.cost.currency}
                self.show("usage", turn=self.turn.number, usage=usage)
            case schema.CurrentModeUpdate():
                self.show_mode(update.current_mode_id)
            case schema.ConfigOptionUpdate():
                self.configure(options=update.config_options)
            case schema.SessionInfoUpdate() if "title" in update.model_fields_set:
                self.title = update.title
                self.configure()
            case schema.AvailableCommandsUpdate():
                self.commands = [
                    {
                        "name": c.name,
                        "description": c.description,
                        "hint": c.input and c.input.root.hint,
                    }
                    for c in update.available_commands
                ]
                self.configure()

    def add_chunk(self, role: str, chunk: schema.ContentChunk) -> None:
        if chunk.content.type != "text":
            self.show(
                "content", turn=self.turn and self.turn.number, role=role, block=chunk.content
            )
            return
        if not (text := chunk.content.text):
            return
        message = self.named.get((role, chunk.message_id)) if chunk.message_id else self.open
        if not message or message.role != role:
            message = Message(next(message_numbers), role, self.turn)
            if role == "agent" and self.turn:
                self.turn.reply = message.chunks
        if chunk.message_id:
            self.named[role, chunk.message_id] = message
        if message.turn is self.turn:
            self.open = message
        message.chunks.append(text)
        turn = message.turn and message.turn.number
        self.show("text", turn=turn, message=message.number, role=role, text=text)

    def merge_tool(self, update: schema.ToolCall | schema.ToolCallUpdate) -> Tool:
        unseen = Tool(schema.ToolCallUpdate(tool_call_id=update.tool_call_id), self.turn)
        tool = self.tools.setdefault(update.tool_call_id, unseen)
        tool.call = tool.call.model_copy(update={k: v for k, v in update if v is not None})
        self.open = None
        self.show("tool", **tool.row())
        return tool

    def option(self, category: str) -> dict[str, Any]:
        return next((row for row in self.config if row["category"] == category), {})

    def show_mode(self, mode: str) -> None:
        self.mode = self.option("mode")["value"] = mode
        self.configure()

    def configure(
        self,
        modes: schema.SessionModeState | None = None,
        options: Sequence[ConfigOption] | None = None,
    ) -> None:
        if modes:
            self.mode, self.modes = modes.current_mode_id, [m.id for m in modes.available_modes]
        if options is not None:
            self.config = [
                {"id": o.id, "value": o.current_value, "category": o.category, "values": values(o)}
                for o in options
            ]
        mode, model = self.option("mode"), self.option("model")
        self.show(
            "state",
            mode=mode.get("value", self.mode),
            modes=mode.get("values", self.modes),
            model=model.get("value"),
            models=model.get("values", []),
            config=self.config,
            title=self.title,
            commands=self.commands,
        )


def text_of(block: object) -> str:
    return block.text if isinstance(block, schema.TextContentBlock) else ""


def values(option: ConfigOption) -> list[object]:
    if option.type == "boolean":
        return [True, False]
    found: list[object] = []
    for item in option.options:
        group = item.options if isinstance(item, schema.SessionConfigSelectGroup) else [item]
        found += [choice.value for choice in group]
    return found
