"""The shipped examples, and what is left of one in a bot."""

from pathlib import Path

from django.conf import settings

from dialogue.definitions import Change, Item, Tag
from dialogue.settings import Setting
from dialogue.snapshot import Snapshot
from knowledge import models
from knowledge.files.bundles import read_bundle
from knowledge.files.contents import Contents
from knowledge.files.errors import BadFile
from knowledge.snapshots import snapshot_at


def example_names() -> list[str]:
    return sorted(path.name for path in settings.WHYBOT_EXAMPLES.iterdir() if path.is_dir())


def example_files(name: str) -> list[Path]:
    if name not in example_names():
        raise BadFile(name, f"there is no such example; choose from {', '.join(example_names())}")
    return sorted((settings.WHYBOT_EXAMPLES / name).glob("*.yaml"))


def example_contents(name: str) -> Contents:
    contents = Contents()
    for path in example_files(name):
        contents.extend(read_bundle(str(path), path.read_text(encoding="utf-8")))
    return contents


def _loaded_in(bot: models.Bot) -> int:
    return models.Setting.live(bot).get(key="example").valid_from or 0


def has_own_files(bot: models.Bot) -> bool:
    """Whether a file was loaded after the example, and not taken back."""
    later = bot.versions.filter(number__gt=_loaded_in(bot))
    undone = later.exclude(undoes=None).values("undoes")
    return later.filter(from_file=True).exclude(number__in=undone).exists()


def without_example(bot: models.Bot, snapshot: Snapshot) -> list[Change]:
    """Removes the example's content. What the owner rewrote stays, but no invented item does."""
    name, since = snapshot.settings.example, _loaded_in(bot)
    shipped = example_contents(name).places if name in example_names() else {}
    loaded = snapshot_at(bot, since)
    removals = [
        Change(kind, key, None)
        for kind, key in shipped
        if key in snapshot.of_kind(kind)
        and kind != Tag.kind
        and (kind == Item.kind or snapshot.of_kind(kind)[key] == loaded.of_kind(kind).get(key))
    ]
    left = snapshot.apply(removals).items
    unused = (key for kind, key in shipped if kind == Tag.kind and not left.column(key).known.any())
    return [
        *removals,
        *(Change.remove(Tag, key) for key in unused),
        Change.remove(Setting, "example"),
    ]
