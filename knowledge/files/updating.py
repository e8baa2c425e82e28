"""How a later upload meets what the bot already has: missing items, and edits made by hand."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise

from dialogue.catalogue import value_key
from dialogue.definitions import Change, Item, Tag
from dialogue.settings import Setting
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from knowledge.files.contents import Contents
from knowledge.files.tables.answers import is_fixed_answer
from knowledge.kinds import batches, kinds
from knowledge.models import Bot, DataItem

Edits = Mapping[tuple[str, str], set[str]]
"""By kind and key: an item's tags that were last set by hand. Empty for other kinds."""


def everything_else(snapshot: Snapshot, contents: Contents, is_bundle: bool) -> list[Change]:
    """Removes what a bundle lacks, or the items or fixed answers that a table of them lacks."""
    given = {kind for kind, _ in contents.places} - {Tag.kind, Setting.kind}
    skills = snapshot.all(Skill)
    return [
        Change(kind, key, None)
        for kind in (kinds() if is_bundle else given)
        for key in snapshot.of_kind(kind)
        if (kind, key) not in contents.places
        and (is_bundle or kind != Skill.kind or is_fixed_answer(skills[key]))
    ]


def missing_items(snapshot: Snapshot, contents: Contents) -> tuple[list[Change], bool]:
    """The items that the file would have listed by their categories, and whether it looks like
    a new edition of the list, as opposed to a few additions or changes."""
    listed = {c.key: c.definition for c in contents.changes if isinstance(c.definition, Item)}
    known = sum(key in snapshot.items for key in listed)
    if not known:
        return [], False
    covered = {value_key(name) for item in listed.values() for name in item.categories}
    missing = [
        Change.remove(Item, key)
        for key, categories in zip(
            snapshot.items, snapshot.items.column("category").values, strict=True
        )
        if key not in listed
        and (covered.issuperset(map(value_key, categories)) if categories else not covered)
    ]
    return missing, known > len(missing)


def _tags_set_by_hand(
    history: Iterable[tuple[str, int | None, dict]], by_hand: set[int]
) -> set[str]:
    edited: set[str] = set()
    for (_, _, old), (_, version, new) in pairwise([("", None, {}), *history]):
        changed = {tag for tag in old.keys() | new.keys() if old.get(tag) != new.get(tag)}
        edited = edited | changed if version in by_hand else edited - changed
    return edited


def hand_edits(bot: Bot, snapshot: Snapshot, changes: Sequence[Change]) -> Edits:
    """What these changes would overwrite that was last set in the chat or the console."""
    versions = bot.versions.filter(from_file=False, undoes=None).values("number")
    by_hand = {version["number"] for version in versions}
    touched = {(change.kind, change.key): change.definition for change in changes}
    edits: dict[tuple[str, str], set[str]] = {}
    for kind in {kind for kind, _ in touched} if by_hand else ():
        rows = kinds()[kind].rows(bot) if kind == Item.kind else kinds()[kind].live(bot)
        keys = rows.filter(valid_from__in=versions).values_list("key", flat=True)
        edits |= {
            (kind, k): set() for k in keys if (kind, k) in touched and k in snapshot.of_kind(kind)
        }
    updated = [key for kind, key in edits if isinstance(touched[kind, key], Item)]
    for keys_at_once in batches(updated):
        stored = DataItem.rows(bot).filter(key__in=keys_at_once, valid_from__isnull=False)
        fields = stored.order_by("key", "valid_from").values_list("key", "valid_from", "values")
        for key, history in groupby(fields, lambda row: row[0]):
            old, new = snapshot.items[key].values, getattr(touched[Item.kind, key], "values", {})
            tags = {t for t in _tags_set_by_hand(history, by_hand) if old.get(t) != new.get(t)}
            edits[Item.kind, key] = tags
            if not tags:
                del edits[Item.kind, key]
    return edits


def keeping(edits: Edits, snapshot: Snapshot, changes: Sequence[Change]) -> list[Change]:
    """The changes, without those parts that would overwrite the edits."""
    kept = []
    for change in changes:
        tags = edits.get((change.kind, change.key))
        if tags is None:
            kept.append(change)
        elif isinstance(item := change.definition, Item):
            old = snapshot.items[item.key].values
            values = item.values | {tag: old.get(tag) for tag in tags}
            kept.append(Change.put(Item.model_validate(dict(item) | {"values": values})))
    return kept
