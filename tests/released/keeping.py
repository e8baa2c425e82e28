"""Keeps what this version stores, in a folder named after it: `python -m tests.released.keeping`.

The folder must hold a conversations.yaml. Each conversation's `before` is said now, and its `after`
by the tests of every later version.
"""

import json
import lzma
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import yaml

from benchmarks.harness import start_django
from tests.released.interface import public_interface
from tests.servers import Installation

KEPT_AT = datetime(2027, 1, 6, 13, 0, tzinfo=UTC)
EXAMPLES = ("restaurant", "geography", "concierge", "vaccine", "tutor")
DATABASE = "whybot.sqlite3"


def conversations_of(folder):
    return yaml.safe_load((folder / "conversations.yaml").read_text("utf-8"))


def request(conversation, at, **said):
    chat = {"chat": conversation["chat"], "at": at.isoformat()}
    return chat | said | ({"owner": True} if conversation.get("owner") else {})


def _leave_open(installation, bot, conversations):
    """Gives the ids of each conversation's last buttons, by label."""
    said = [(each, text) for each in conversations for text in each["before"]]
    replies = installation.chat(bot, *(request(each, KEPT_AT, text=text) for each, text in said))
    return {
        each["chat"]: {button["label"]: button["id"] for button in reply["buttons"]}
        for (each, _), reply in zip(said, replies, strict=True)
    }


def keep(installation, folder):
    conversations, buttons = conversations_of(folder), {}
    for bot in EXAMPLES:
        installation.run("load", bot, "--example", bot)
        buttons |= _leave_open(installation, bot, [c for c in conversations if c["bot"] == bot])
        (folder / f"{bot}.yaml").write_text(installation.run("dump", bot).stdout, "utf-8")
    token = installation.run("token", "restaurant").stdout.strip()
    kept = {"token": token, "buttons": buttons}
    (folder / "kept.json").write_text(json.dumps(kept, indent=1) + "\n", "utf-8")
    installation.run("backup", folder / "backup.zip")
    compact = installation.home / "compact.sqlite3"
    with closing(sqlite3.connect(installation.home / DATABASE)) as database:
        database.execute("VACUUM INTO ?", [str(compact)])
    (folder / f"{DATABASE}.xz").write_bytes(lzma.compress(compact.read_bytes()))


def main():
    folder = Path(__file__).parent / version("whybot")
    with tempfile.TemporaryDirectory() as home:
        keep(Installation(home), folder)
    start_django()
    (folder / "interface.txt").write_text("\n".join(sorted(public_interface())) + "\n", "utf-8")


if __name__ == "__main__":
    main()
