"""Publishes a bundle or a shipped example as one version."""

from collections.abc import Sequence

from dialogue.definitions import Change
from dialogue.snapshot import Snapshot, effective
from knowledge.files.bundle_types import with_wanted_types
from knowledge.files.contents import Contents
from knowledge.files.errors import BadFile
from knowledge.files.examples import example_contents
from knowledge.models import Bot, Version
from knowledge.publishing import Invalid, checked, publish
from knowledge.snapshots import latest_snapshot


def check_in_place(snapshot: Snapshot, changes: Sequence[Change], contents: Contents) -> Snapshot:
    """The snapshot that the changes would make. A fault is refused with its place in the file."""
    try:
        return checked(snapshot, changes)
    except Invalid as error:
        first = error.faults[0]
        place = contents.places.get((first.kind, first.key), "with this change")
        raise BadFile(place, str(error)) from error


def load_contents(bot: Bot, contents: Contents, author: str, summary: str) -> Version | None:
    """For those who have the shell or are admins: it counts as approval."""
    snapshot = latest_snapshot(bot)
    contents = with_wanted_types(contents, snapshot)
    changes = effective(snapshot, contents.changes)
    check_in_place(snapshot, changes, contents)
    return publish(bot, changes, author, snapshot.version, summary, approved=True, from_file=True)


def load_example(bot: Bot, name: str, author: str) -> Version | None:
    return load_contents(bot, example_contents(name), author, f"Load the {name} example")
