"""The `%%acp` magic: its arguments, and the chats that are running."""

import argparse
import inspect
import shlex
from typing import NoReturn

from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import Magics, line_cell_magic, magics_class

from .chat import WHICH_AGENT, Chat
from .errors import AcpError
from .link import Act
from .screen import Notebook, Terminal


class _Parser(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(add_help=False, allow_abbrev=False)
        self.add_argument("-h", "--help", action="store_true")
        self.add_argument("-p", "--prompt")
        one_of = self.add_mutually_exclusive_group()
        one_of.add_argument("--load")
        one_of.add_argument("--resume")
        one_of.add_argument("--new", action="store_true")
        one_of.add_argument("--close", action="store_true")

    def error(self, message: str) -> NoReturn:
        raise AcpError(f"%%acp: {message}")


@magics_class
class AcpMagics(Magics):
    def __init__(self, shell: InteractiveShell) -> None:
        super().__init__(shell)
        self._screen = Notebook if hasattr(shell, "kernel") else Terminal
        # By alias, or else by all their options. The one used last comes last.
        self._chats: dict[str, Chat] = {}

    @line_cell_magic
    def acp(self, line: str, cell: str | None = None) -> None:
        """Talk to an ACP agent. Later cells continue the session.

            %%acp [ALIAS] [--load ID | --resume ID | --new] [OPTIONS OF `understudy chat`]
            A prompt, a slash command, or the answer to what the agent asks.

        ALIAS         An agent of `understudy chat`. With no agent, the one used last.
        --agent CMD   The agent's command, in place of an alias.
        --load ID     Opens an earlier session, and has the agent replay its history.
        --resume ID   Opens an earlier session, with the history that the journal has.
        --new         Opens a new session.

        `%acp` takes the same and sends nothing. `%acp [ALIAS] --close` ends the agent.
        The commands are /sessions [ID], /mode ID, /model [ID], /config ID VALUE, /auth ID,
        /plan, /terminals, /pending and /cancel. Interrupting a cell cancels its turn.
        """
        try:
            arguments, options = _Parser().parse_known_args(shlex.split(line))
        except ValueError as error:
            raise AcpError(f"%%acp: {error}") from None
        if arguments.help:
            print(inspect.getdoc(AcpMagics.acp))
        elif arguments.prompt is not None:
            raise AcpError("The prompt goes in the cell, below the %%acp line.")
        elif arguments.close:
            self._close(self._name(options), cell)
        else:
            text = None if cell is None else _without_last_line_ends(cell)
            self._chat(options).run(_opening(arguments), text)

    def close(self) -> None:
        while self._chats:
            self._chats.popitem()[1].close()

    def _name(self, options: list[str]) -> str:
        if options:
            return shlex.join(options) if options[0].startswith("-") else options[0]
        if not self._chats:
            raise AcpError(WHICH_AGENT)
        return next(reversed(self._chats))

    def _chat(self, options: list[str]) -> Chat:
        name = self._name(options)
        chat = self._chats.get(name)
        if not chat or chat.closed:
            chat = Chat(options or self._chats[name].options, self._screen())
        elif options not in ([], [name], chat.options):
            raise AcpError(
                f"`{shlex.join(chat.options)}` is running, and options apply only at its start. "
                f"End it first, with: %acp {name} --close"
            )
        self._chats.pop(name, None)
        self._chats[name] = chat
        return chat

    def _close(self, name: str, cell: str | None) -> None:
        if cell and cell.strip():
            raise AcpError("--close sends nothing. Write it as a line: %acp [ALIAS] --close")
        if name not in self._chats:
            raise AcpError(f"`{name}` is not running.")
        self._chats[name].close()


def _opening(arguments: argparse.Namespace) -> Act | None:
    for act in ("load", "resume"):
        if (session := getattr(arguments, act)) is not None:
            return {"act": act, "session": session}
    return {"act": "new_session"} if arguments.new else None


def _without_last_line_ends(cell: str) -> str:
    """IPython adds one, and in a terminal it takes blank lines to end a cell."""
    end = cell.find("\n", len(cell.rstrip()))
    return cell if end < 0 else cell[:end]
