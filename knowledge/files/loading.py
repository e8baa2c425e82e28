"""Reads files into changes, and publishes them as one version."""

from collections.abc import Sequence
from pathlib import Path

from django.conf import settings

from dialogue.definitions import Change
from dialogue.snapshot import Snapshot
from knowledge.files.bundles import Contents, read_bundle
from knowledge.files.errors import BadFile
from knowledge.files.tables import read_table
from knowledge.models import Bot, Version
from knowledge.publishing import Invalid, checked, effective, publish
from knowledge.snapshots import latest_snapshot


def example_names() -> list[str]:
    return sorted(path.name for path in settings.WHYBOT_EXAMPLES.iterdir() if path.is_dir())


def example_files(name: str) -> list[Path]:
    if name not in example_names():
        raise BadFile(name, f"there is no such example; choose from {', '.join(example_names())}")
    return sorted((settings.WHYBOT_EXAMPLES / name).glob("*.yaml"))


def read_files(paths: Sequence[Path], category: str = "") -> Contents:
    contents = Contents()
    for path in paths:
        try:
            text = path.read_text(encoding="utf-8-sig")
        except OSError as error:
            raise BadFile(str(path), error.strerror or "it cannot be read") from error
        except UnicodeDecodeError as error:
            raise BadFile(str(path), "it is not UTF-8 text") from error
        is_table = path.suffix == ".csv"
        contents.extend(
            read_table(str(path), text, category) if is_table else read_bundle(str(path), text)
        )
    return contents


def changes_for(snapshot: Snapshot, contents: Contents) -> list[Change]:
    """What the contents would change. A fault is refused with its place in the file."""
    changes = effective(snapshot, contents.changes)
    try:
        checked(snapshot, changes)
    except Invalid as error:
        first = error.faults[0]
        place = contents.places.get((first.kind, first.key), "with this change")
        raise BadFile(place, str(error)) from error
    return changes


def load_contents(bot: Bot, contents: Contents, author: str, summary: str) -> Version | None:
    """For those who have the shell or are admins: it counts as approval."""
    snapshot = latest_snapshot(bot)
    changes = changes_for(snapshot, contents)
    return publish(bot, changes, author, snapshot.version, summary, approved=True)


def load_example(bot: Bot, name: str, author: str) -> Version | None:
    return load_contents(bot, read_files(example_files(name)), author, f"Load the {name} example")
