"""Matches a message to a skill's input items word for word, and fills their slots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from dialogue.definitions import Category, Scalar, Tag
from dialogue.skills.skill import Skill
from dialogue.slots import SLOT, Slot, fillers, slot_fillers, takes_items
from dialogue.snapshot import NAMES, Snapshot, derived
from language.text import Text

Bindings = dict[str, list[Scalar]]
"""By slot: its value, or several where a name is ambiguous."""
MOST_WORDS_IN_SLOT = 8
MOST_WORDS_WITH_SLOTS = 60


@dataclass(frozen=True)
class InputItem:
    skill: Skill
    text: str
    pieces: tuple[str | Slot, ...] = ()


@dataclass(frozen=True)
class PatternMatch:
    input: InputItem
    bindings: Bindings
    misfit: tuple[Slot, str] | None = None
    """A slot, and the words in its place that are not of its category."""


@dataclass(frozen=True)
class _Inputs:
    plain: dict[tuple[str, ...], tuple[InputItem, ...]]
    with_slots: list[InputItem]


def _stems(snapshot: Snapshot, text: Text) -> tuple[str, ...]:
    """ "A <price> hotel" also reads "an expensive hotel"."""
    article = snapshot.pack.data("grammar.indefinite_article")
    return tuple(article["short"] if stem == article["long"] else stem for stem in text.stems)


def _pieces(snapshot: Snapshot, text: str, slots: Mapping[str, Slot]) -> Iterator[str | Slot]:
    for place, part in enumerate(SLOT.split(text)):
        if place % 2 and part in slots:
            yield slots[part]
        else:
            yield from _stems(snapshot, Text(part))


@derived()
def _earlier_inputs(snapshot: Snapshot) -> dict[str, tuple[Skill, _Inputs]]:
    """Outlives the snapshot, so that an edit reads only the skills that it changed."""
    return {}


def _inputs_of(snapshot: Snapshot, skill: Skill) -> _Inputs:
    inputs = _Inputs({}, [])
    slots = {slot.name: slot for slot in skill.typed_slots(snapshot)}
    for text in skill.inputs:
        if any(f"<{name}>" in text for name in slots):
            inputs.with_slots.append(InputItem(skill, text, tuple(_pieces(snapshot, text, slots))))
        else:
            inputs.plain.setdefault(_plain_key(Text(text)), (InputItem(skill, text),))
    return inputs


@derived(Skill.kind, Tag.kind, Category.kind, NAMES)
def _inputs(snapshot: Snapshot) -> _Inputs:
    earlier, kept, inputs = _earlier_inputs(snapshot), {}, _Inputs({}, [])
    for key, skill in snapshot.all(Skill).items():
        was, own = earlier.get(key, (None, None))
        # A slot's type comes from the data, which may have changed.
        if own is None or was is not skill or own.with_slots:
            own = _inputs_of(snapshot, skill)
        kept[key] = skill, own
        shared = {k: inputs.plain[k] + own.plain[k] for k in own.plain if k in inputs.plain}
        inputs.plain.update(own.plain | shared)
        inputs.with_slots.extend(own.with_slots)
    earlier.clear()
    earlier.update(kept)
    return inputs


def _plain_key(text: Text) -> tuple[str, ...]:
    return text.stems or (text.raw.strip(),)


def _alignments(
    pieces: Sequence[str | Slot], stems: Sequence[str], at: int = 0
) -> Iterator[list[tuple[Slot, int, int]]]:
    """Each way to lay the pieces over the words, as the span that each slot gets."""
    if not pieces:
        if at == len(stems):
            yield []
    elif isinstance(first := pieces[0], Slot):
        for end in range(at + 1, min(at + MOST_WORDS_IN_SLOT, len(stems)) + 1):
            for rest in _alignments(pieces[1:], stems, end):
                yield [(first, at, end), *rest]
    elif at < len(stems) and stems[at] == first:
        yield from _alignments(pieces[1:], stems, at + 1)


def _values(snapshot: Snapshot, text: Text, slot: Slot) -> list[Scalar]:
    """What the whole of a text is as a filler, a leading article aside."""
    articles = snapshot.pack.data("grammar.articles")
    first = int(len(text.words) > 1 and text.words[0] in articles)
    found = fillers(snapshot, text, slot.type)
    return [f.value for f in found if f.start <= first and f.end == len(text.words)]


def _match(snapshot: Snapshot, text: Text, item: InputItem) -> PatternMatch | None:
    nearest = None
    for spans in _alignments(item.pieces, _stems(snapshot, text)):
        words = {slot: text.original(start, end) for slot, start, end in spans}
        bindings = {slot.name: _values(snapshot, Text(words[slot]), slot) for slot in words}
        misfits = [slot for slot in words if not bindings[slot.name]]
        if not misfits:
            return PatternMatch(item, bindings)
        if nearest is None and len(misfits) == 1 and takes_items(snapshot, misfits[0].type):
            nearest = PatternMatch(item, bindings, (misfits[0], words[misfits[0]]))
    return nearest


def pattern_matches(snapshot: Snapshot, text: Text) -> Iterator[PatternMatch]:
    inputs = _inputs(snapshot)
    for item in inputs.plain.get(_plain_key(text), ()):
        yield PatternMatch(item, {})
    if inputs.with_slots and len(text.words) <= MOST_WORDS_WITH_SLOTS:
        present = set(_stems(snapshot, text))
        for item in inputs.with_slots:
            is_possible = all(p in present for p in item.pieces if isinstance(p, str))
            if is_possible and (match := _match(snapshot, text, item)):
                yield match


def loose_bindings(snapshot: Snapshot, text: Text, slots: Sequence[Slot]) -> Bindings:
    filled = slot_fillers(snapshot, text, slots)
    return {name: [filler.value for filler in found] for name, found in filled.items()}
