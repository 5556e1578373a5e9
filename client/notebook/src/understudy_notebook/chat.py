"""One agent across cells: what a cell sends, and when the cell returns."""

import signal
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from . import cards
from .asks import Asks
from .errors import AcpError, Interrupted
from .link import Act, Event, Link
from .screen import Screen
from .transcript import Transcript

# The client's local commands. All other text starts a turn, which the cell has to wait for.
SESSIONLESS_COMMANDS = {"/sessions", "/auth", "/cancel", "/pending", "/terminals"}
LOCAL_COMMANDS = SESSIONLESS_COMMANDS | {"/mode", "/model", "/config", "/plan"}

WHICH_AGENT = "Which agent? Give an alias, or --agent COMMAND. `%%acp?` has more."

_SECONDS_TO_NOTICE_AN_INTERRUPT = 0.1


class Chat:
    def __init__(self, options: Sequence[str], screen: Screen) -> None:
        self.options = list(options)
        self._link = Link(options)
        self._transcript = Transcript(screen)
        self._asks = Asks()
        self._session: str | None = None
        self._undone: Counter[str] = Counter()
        self._turns: set[int] = set()
        self._turn_is_due = False
        self._problems: list[str] = []
        self._stderr: deque[str] = deque(maxlen=20)
        self._agent_is_gone = False
        self._interrupts = 0
        self._cancelled = False
        # It is done after the handshake, like `start`, but is refused if no option names an agent.
        self._act({"act": "complete", "text": ""})

    @property
    def closed(self) -> bool:
        return self._link.closed

    def close(self) -> None:
        self._link.close(at_once=bool(self._turns or self._undone))

    def run(self, opening: Act | None, text: str | None) -> None:
        """Opens a session if asked, sends the text, and returns when it is the user's move."""
        command = next(iter((text or "").split(maxsplit=1)), "")
        with self._counting_interrupts(), self._transcript.cell():
            try:
                seen = self._asks.place
                if not (seen and command == "/cancel"):
                    self._settle()
                if opening:
                    self._perform(opening)
                if text is not None:
                    self._send(text, command, seen)
            finally:
                if (ask := self._asks.first) and not self.closed:
                    self._transcript.ask(ask, in_full=command == "/pending")

    def _send(self, text: str, command: str, seen: tuple[int, int] | None) -> None:
        if not (self._session or self._asks.first or command in SESSIONLESS_COMMANDS):
            # Left to the prompt, a session that fails to open would be only a warning.
            self._perform({"act": "new_session"})
        if self._asks.place != seen:
            what = "The agent has asked something new" if self._asks.first else "Nothing waits now"
            raise AcpError(f"{what}, so this cell was not sent.")
        self._transcript.in_command = command in LOCAL_COMMANDS
        if ask := self._asks.first:
            act = ask.reply(text)
            self._turn_is_due = not self._turns and ask.is_plan_approved_by(act)
            self._perform(act)
        else:
            self._turn_is_due = command not in LOCAL_COMMANDS
            self._perform({"act": "input", "text": text})

    def _perform(self, act: Act) -> None:
        self._act(act)
        self._settle(act["act"])

    def _act(self, act: Act) -> None:
        self._undone[act["act"]] += 1
        self._asks.sent(act)
        self._link.send(act)

    def _settle(self, act: str = "") -> None:
        """Takes events until it is the user's move, and raises what has gone wrong."""
        before = self._asks.place

        def is_users_move() -> bool:
            if self._asks.first and not self._undone["cancel"]:
                # An act may itself wait for an answer, as a login does.
                return self._asks.place != before or not self._undone[act]
            return not (self._undone or self._turns or self._turn_is_due)

        while True:
            self._take_until(is_users_move)
            # Its `done` follows all that the client has to say so far. So the turn that follows a
            # refusal is not missed, and a permission that `--yes` grants is not asked.
            self._act({"act": "describe"})
            self._take_until(lambda: not self._undone["describe"])
            if is_users_move():
                break
        self._raise_problems()

    def _take_until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            if self._interrupts > self._cancelled:
                self._interrupt()
            for event in self._link.receive(_SECONDS_TO_NOTICE_AN_INTERRUPT):
                self._take(event)
            self._transcript.refresh()

    def _take(self, event: Event) -> None:
        self._asks.take(event)
        self._transcript.take(event)
        match event:
            case {"event": "done", "act": "complete"}:
                del self._undone["complete"]
                if "error" in event and not self._agent_is_gone:
                    self._problems.append(WHICH_AGENT)
                    self._agent_is_gone = True
            case {"event": "done", "act": act}:
                self._undone -= Counter([act])
                if "error" in event:
                    self._problems.append(cards.explain(event["error"]))
                    self._turn_is_due = False
                    self._agent_is_gone |= act == "start"
            case {"event": "connected"}:
                self._agent_is_gone = False
            case {"event": "session_opened", "session": session}:
                self._session = session
            case {"event": "session_closed", "session": session} if session == self._session:
                self._session, self._turn_is_due = None, False
            case {"event": "turn_started", "turn": turn} if not event.get("loaded"):
                self._turns.add(turn)
                self._turn_is_due = False
            case {"event": "turn_ended", "turn": turn, "status": status}:
                self._turns.discard(turn)
                if status in ("failed", "limited"):
                    self._problems.append(cards.why_it_failed(event))
            case {"event": "diagnostic", "source": "stderr", "text": text}:
                self._stderr.append(text)
            case {"event": "exited"}:
                self._agent_is_gone, self._turn_is_due = True, False
                self._stderr = deque([event.get("stderr", "")], self._stderr.maxlen)
                self._problems.append(f"The agent exited with {cards.exit_status(event)}")

    def _raise_problems(self) -> None:
        problems, self._problems = self._problems, []
        if self._agent_is_gone:
            self._link.close(at_once=True)
            problems.append("\n".join(self._stderr).strip())
            if self._session:
                problems.append(self._how_to_go_on())
        if problems:
            # An agent's death is also the cause of each act and turn that it cuts short.
            news = [it for at, it in enumerate(problems) if it not in "\n".join(problems[:at])]
            raise AcpError("\n".join(news))
        if self._cancelled:
            raise Interrupted("Interrupted. The session is still open.")

    def _interrupt(self) -> None:
        if self._cancelled or not self._session:
            self._link.close(at_once=True)
            raise Interrupted(f"Interrupted, and the agent was stopped. {self._how_to_go_on()}")
        self._cancelled, self._turn_is_due = True, False
        # A cancel does not end other acts, such as a load, so they are no longer waited for.
        self._undone &= Counter(["describe"])
        self._act({"act": "cancel"})

    def _how_to_go_on(self) -> str:
        reopen = f"; --load or --resume {self._session} reopens this one" if self._session else ""
        return f"The next cell starts a new session{reopen}."

    @contextmanager
    def _counting_interrupts(self) -> Iterator[None]:
        """A KeyboardInterrupt could strike between reading an event and acting on it."""

        def count(*_: object) -> None:
            self._interrupts += 1

        self._interrupts, self._cancelled = 0, False
        if threading.current_thread() is not threading.main_thread():
            yield
            return
        previous = signal.signal(signal.SIGINT, count)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, previous)
