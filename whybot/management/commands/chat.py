import json
import sys
from collections.abc import Iterator
from typing import Any

from django.core.management import CommandError, CommandParser

from bots.dry_runs import warm_up
from bots.requests import BadRequest
from bots.terminal import Terminal
from dialogue.definitions import Json
from knowledge.snapshots import snapshot_of
from whybot.management.base import WhybotCommand, find_bot


class Command(WhybotCommand):
    help = "Chats with a bot in the terminal. Tap a button by its number: #1."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")
        parser.add_argument("--jsonl", action="store_true", help="a JSON request and reply a line")
        parser.add_argument("--owner", action="store_true", help="speak as the bot's owner")
        parser.add_argument("--chat", metavar="NAME", help="the conversation to carry on")

    def handle(self, *args: Any, **options: Any) -> None:
        bot = find_bot(options["bot"])
        warm_up(snapshot_of(bot))
        if hasattr(sys.stdin, "reconfigure"):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
        if options["jsonl"]:
            self._serve_lines(Terminal(bot))
        else:
            chat = options["chat"] or ("owner" if options["owner"] else "terminal")
            self._converse(Terminal(bot), {"chat": chat, "owner": options["owner"]})

    def _serve_lines(self, terminal: Terminal) -> None:
        refused = []
        for number, line in enumerate(sys.stdin, start=1):
            if not line.strip():
                continue
            try:
                reply = terminal.answer(json.loads(line))
            except (json.JSONDecodeError, RecursionError, BadRequest) as error:
                cause = error if isinstance(error, BadRequest) else "this is not JSON"
                refused.append(f"line {number}: {cause}")
                reply = {"error": refused[-1]}
            self.stdout.write(json.dumps(reply))
            self.stdout.flush()
        if refused:
            raise CommandError("; ".join(refused[:5]))

    def _converse(self, terminal: Terminal, who: Json) -> None:
        buttons: dict[str, str] = {}
        for line in _typed_lines():
            said = {"button": buttons[line]} if line in buttons else {"text": line}
            reply = terminal.answer(who | said)
            for shown in [*reply["pushed"], reply, *terminal.catch_up(who["chat"])]:
                if shown["text"]:
                    numbered = {f"#{n}": button for n, button in enumerate(shown["buttons"], 1)}
                    buttons = {number: button["id"] for number, button in numbered.items()}
                    labels = "  ".join(f"[{n} {b['label']}]" for n, b in numbered.items())
                    self.stdout.write("\n".join(filter(None, [shown["text"], labels])) + "\n\n")


def _typed_lines() -> Iterator[str]:
    while True:
        try:
            line = input("> ").strip()
        except (EOFError, KeyboardInterrupt):
            print()
            return
        if not sys.stdin.isatty():
            print(line)
        if line:
            yield line
