"""A command line for jusi-acp, a notebook plugin that has none.

Usage: jusi_client.py AGENT PROMPT. It runs the plugin's core without its UI, through names that
are internal to the pinned version, and prints the reply and the rows that report a failure.
"""

import sys
import time
from pathlib import Path
from typing import Any

from jusi_acp.application import ACPApplication  # type: ignore[import-not-found]

Row = dict[str, Any]


def is_trouble(row: Row) -> bool:
    return row["source"] == "client" and row["status"] in ("failed", "blocked")


def is_the_end(row: Row) -> bool:
    return row["type"] == "turn_stopped" or is_trouble(row)


def allow_what_waits(app: ACPApplication) -> None:
    for key, question in list(app._questions.items()):
        options = question.pending.options if question.pending else []
        kinds = ("allow_once", "allow_always")
        allowing = [it.option_id for kind in kinds for it in options if it.kind == kind]
        app.select_permission(key, allowing[0] if allowing else None)


def main(agent: str, prompt: str) -> None:
    launch = {"argv": [agent], "cwd": str(Path.cwd())}
    app = ACPApplication({"plugin_id": "acp", "launch": launch, "submission": {"body": prompt}})
    app.start()
    while not any(is_the_end(row) for row in app.store.rows[-1000:]):
        allow_what_waits(app)
        time.sleep(0.02)
    app.close()

    rows: list[Row] = app.store.rows
    print("".join(row["text"] for row in rows if row["type"] == "agent_message_chunk"))
    for row in filter(is_trouble, rows):
        print(f"{row['title']}: {row['text']}", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
