"""The permissions and questions that wait, and the act that a cell's text stands for."""

from dataclasses import dataclass

from .errors import AcpError
from .link import Act, Event


@dataclass(frozen=True)
class Ask:
    """A `permission` or `question` event, and how many of its questions have an answer."""

    event: Event
    answered: int = 0

    @property
    def place(self) -> tuple[int, int]:
        return self.event["id"], self.answered

    def reply(self, text: str) -> Act:
        if self.event["event"] == "question":
            return {"act": "answer", "id": self.event["id"], "answer": text, "typed": True}
        if text.lstrip().startswith("/"):
            return {"act": "input", "text": text}
        options = {str(at): option for at, option in enumerate(self.event["options"], 1)}
        number, *reason = text.strip().split(maxsplit=1) or [""]
        option = options.get(number)
        # Under "Run All" the next cell is a prompt, and "2 more tests, please" must allow nothing.
        if not option or (reason and not option["kind"].startswith("reject")):
            raise AcpError(
                "A permission waits, so this cell was not sent. Answer with an option's number "
                "alone, with a refusal's number and a reason, or with /cancel."
            )
        act = {"act": "choose", "id": self.event["id"], "option": option["id"]}
        return (act | {"reason": reason[0]}) if reason else act

    def is_plan_approved_by(self, act: Act) -> bool:
        chosen = (it for it in self.event.get("options", []) if it["id"] == act.get("option"))
        return "plan" in self.event and any(it["kind"].startswith("allow") for it in chosen)


class Asks:
    """Oldest first. Only the oldest is shown and answered."""

    def __init__(self) -> None:
        self._waiting: dict[int, Ask] = {}
        self._answering: int | None = None

    @property
    def first(self) -> Ask | None:
        return next(iter(self._waiting.values()), None)

    @property
    def place(self) -> tuple[int, int] | None:
        return self.first.place if self.first else None

    def sent(self, act: Act) -> None:
        if act["act"] == "answer":
            self._answering = act["id"]

    def take(self, event: Event) -> None:
        match event:
            case {"event": "permission" | "question", "id": ask_id}:
                self._waiting.setdefault(ask_id, Ask(event))
            case {"event": "resolved", "id": ask_id}:
                self._waiting.pop(ask_id, None)
            case {"event": "done", "act": "answer"} if "error" not in event:
                if self._answering in self._waiting:
                    ask = self._waiting[self._answering]
                    self._waiting[self._answering] = Ask(ask.event, ask.answered + 1)
