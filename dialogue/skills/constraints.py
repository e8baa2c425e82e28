"""Notices what a message asks for beyond a skill's question, which its steps would ignore.

"Your cheapest mystery book?" is near "your cheapest book?" in meaning, but has another answer.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from dialogue.catalogue import each
from dialogue.cognition.steps import flattened
from dialogue.definitions import Item, Tag
from dialogue.names import category_names, item_names
from dialogue.skills.skill import Skill
from dialogue.slots import SLOT, Filler
from dialogue.snapshot import Snapshot, derived
from dialogue.turn import Turn
from language.mentions import Lexicon
from language.overlap import telling_words
from language.text import Text
from language.vetoes import Marks, marks_of
from language.word_counts import is_common

MOST_VALUES = 2000
MOST_WORDS_IN_VALUE = 4
_RANKING = {"sort_ascending", "sort_descending", "least", "most"}
_MEASURING = {"count", "sum", "average", "get_value"}
_YEAR = re.compile(r"(1\d|20)\d\d")


@derived(Item.kind, Tag.kind)
def _qualities(snapshot: Snapshot) -> Lexicon[str]:
    """What items can be told apart by: short values, rare words in them, and yes-or-no tags."""
    names: list[str] = []
    for tag in (tag for tag in snapshot.all(Tag).values() if not tag.private):
        if tag.type == "boolean":
            names += [tag.label, *tag.aliases]
        elif tag.type in ("text", "list", "allergens"):
            values = snapshot.items.column(tag.key).rows_by_value
            for value in map(str, values if len(values) <= MOST_VALUES else ()):
                if len(words := value.lower().split()) <= MOST_WORDS_IN_VALUE:
                    names += [value, *(word for word in words if not is_common(word))]
    return Lexicon((name, name) for name in names)


def _given(snapshot: Snapshot, skill: Skill, fillers: Sequence[Filler]) -> set[str]:
    """The stems that the skill accounts for, with all that is true of the items in its slots."""
    said = [*skill.inputs, *(text for texts in skill.outputs.values() for text in texts)]
    said += [str(field) for step in flattened(skill.steps) for field in step.model_dump().values()]
    for filler in fillers:
        said.append(str(filler.value))
        if item := snapshot.items.get(str(filler.value)):
            values = [str(m) for value in item.values.values() for m in each(value)]
            said += [item.name, *item.categories, *values]
    return set(Text(" ".join(said).replace("_", " ")).stems)


def _unused_names(turn: Turn, skill: Skill, fillers: Sequence[Filler]) -> Iterator[str]:
    snapshot, text = turn.snapshot, turn.text
    taken = {at for filler in fillers for at in range(filler.start, filler.end)}
    given = _given(snapshot, skill, fillers)
    telling = telling_words(text, turn.pack.language).keys() - given
    for names in (item_names(snapshot), category_names(snapshot), _qualities(snapshot)):
        for mention in names.longest_in(text):
            is_free = taken.isdisjoint(range(mention.start, mention.end))
            is_new = not telling.isdisjoint(text.stems[mention.start : mention.end])
            is_alias = any(given.issuperset(Text(name).stems) for name in mention.meanings)
            if is_free and is_new and not is_alias:
                yield text.original(mention.start, mention.end)


def _asks_another_way(turn: Turn, skill: Skill, asked: Marks, taught: Sequence[Marks]) -> bool:
    """For the top of a list that the steps do not rank, or a count that they do not make."""
    actions = {step.do for step in flattened(skill.steps)}
    is_ranked = actions & _RANKING and actions & {"least", "most", "first", "get_element"}
    superlatives = set(turn.pack.data("skills.superlatives"))
    is_taught = any(not superlatives.isdisjoint(marks.text.words) for marks in taught)
    if not (is_ranked or is_taught or superlatives.isdisjoint(asked.text.words)):
        return True
    is_counted = actions & _MEASURING or any(marks.form == asked.form for marks in taught)
    return not is_counted and turn.pack.find("skills.how_many", asked.text) is not None


def _adds_a_limit(turn: Turn, asked: Marks, taught: Sequence[Marks]) -> bool:
    """A number with a direction, a year, or a name that the bot has never heard of."""
    if any(marks.numbers or marks.names for marks in taught):
        return False
    has_year = any(_YEAR.fullmatch(word) for word in asked.text.words)
    names = asked.names - set(turn.pack.data("matching.calendar_names"))
    known = {stem for marks in taught for stem in marks.words}
    return asked.has_limit or has_year or bool(names - known)


def drops_a_constraint(turn: Turn, skill: Skill, filled: Mapping[str, list[Filler]]) -> bool:
    if not skill.steps:
        return False
    fillers = [filler for found in filled.values() for filler in found]
    if any(_unused_names(turn, skill, fillers)):
        return True
    rest = turn.bare_text.raw
    for filler in fillers:
        rest = rest.replace(turn.text.original(filler.start, filler.end), "it")
    asked = marks_of(Text(rest), turn.pack)
    taught = [marks_of(Text(SLOT.sub("it", text)), turn.pack) for text in skill.inputs[:8]]
    return _asks_another_way(turn, skill, asked, taught) or _adds_a_limit(turn, asked, taught)
