"""The command menu beside Telegram's text box."""

from bots.engines import ENGINES
from dialogue.commands import menu_commands
from dialogue.definitions import Json
from dialogue.messages import Role
from dialogue.snapshot import Snapshot


def commands_for(snapshot: Snapshot, role: Role) -> list[Json]:
    offered = menu_commands(snapshot) + [c for e in ENGINES for c in e.menu_commands(snapshot)]
    described = {command.name: command.description for command in offered if role in command.roles}
    return [{"command": name, "description": text[:256]} for name, text in described.items()]
