"""Values that are missing from the data, such as a dish's allergens, and how to fill one in."""

from collections.abc import Collection, Iterator

import numpy as np

from dialogue.allergens import words_for
from dialogue.cognition.steps import flattened
from dialogue.definitions import Tag, TagValue
from dialogue.names import value_names
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from language.quantities import numbers_in
from language.text import Text
from teaching.lessons.terms import all_tags, meaningful, terms_in

USUAL_SHARE = 0.5
"""A value is missed only if at least this share of the item's category has one."""


def gap_name(item: str, tag: str) -> str:
    return f"{tag} {item}"


def gaps(
    snapshot: Snapshot, skill: Skill | None, asked: Collection[str]
) -> Iterator[tuple[str, Tag]]:
    """Items and tags: allergens first, then prices, then what the skill goes by."""
    used = {getattr(step, "tag", "") for step in flattened(skill.steps if skill else ())}
    tags = [t for t in all_tags(snapshot) if t.type in ("allergens", "money") or t.key in used]
    items = snapshot.items
    for tag in sorted(tags, key=lambda tag: (tag.type != "allergens", tag.type != "money")):
        known = items.column(tag.key).known
        expected = np.zeros(len(items), dtype=bool)
        for rows in items.column("category").rows_by_value.values() or [items.all_rows]:
            expected[rows] |= bool(len(rows)) and known[rows].mean() >= USUAL_SHARE
        for row in np.flatnonzero(expected & ~known).tolist() if tag.type != "pointer" else ():
            if gap_name(items.row_keys[row], tag.key) not in asked:
                yield items.row_keys[row], tag


def _allergens(turn: Turn, said: str) -> tuple[str, ...] | None:
    asides = turn.pack.data("curiosity.between_allergens")
    whole = words_for(turn.snapshot).entry(" ".join(w for w in Text(said).words if w not in asides))
    if not whole.is_understood or not (whole.contains or whole.traces):
        return None
    traces = [turn.say("curiosity.trace", allergen=allergen) for allergen in whole.traces]
    return (*whole.contains, *traces)


def read_value(turn: Turn, tag: Tag) -> TagValue | None:
    """The message as a value of the tag, if it is that and nothing else."""
    heard = turn.hears("curiosity.value")
    if heard is None or turn.slash[0] or "?" in turn.text.raw:
        return None
    text = Text(heard["value"])
    if tag.type == "allergens":
        return _allergens(turn, text.raw)
    terms = meaningful(terms_in(turn.snapshot, text))
    if tag.is_numeric:
        numbers = numbers_in(text, turn.pack)
        return numbers[0].value if len(numbers) == 1 and len(terms) <= 2 else None
    values = [m.meanings[0] for m in value_names(turn.snapshot, tag).longest_in(text)]
    if not values or len(values) != len([term for term in terms if term.role != "and"]):
        return None
    return tuple(values) if tag.type == "list" else values[0] if len(values) == 1 else None
