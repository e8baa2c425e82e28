"""What embeddings cannot tell apart: polarity, direction, numbers and names.

Each is read by rule, and vetoes a match however similar the two texts are.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from language.encoder import Encoder
from language.overlap import form_of, is_among, likeness, swapped, telling_words
from language.pack import Pack
from language.pack_files import pack_file
from language.quantities import numbers_in, ordinals_in
from language.text import Text, stem

NEAREST = 4
MANY = 6
WAY = "way "
"""Starts the scale of "to" and "from" a place."""
SYNONYM = 0.66
_SENTENCE_END = re.compile(r"[.!?:\n]")
_CLOCK = re.compile(r"\d+:\d+")


@dataclass(frozen=True)
class Marks:
    """What the rules read in one text."""

    text: Text
    form: str
    words: Mapping[str, str]
    """The telling words, by stem."""
    denied: frozenset[str]
    """The first telling word of each negation; "" for a negation that has none."""
    is_trouble: bool
    """It is negative without a negation: "I forgot my password"."""
    directions: frozenset[tuple[str, int]]
    """Scales, each with the end that is meant."""
    numbers: frozenset[str]
    ranks: frozenset[float]
    names: frozenset[str]

    @property
    def has_limit(self) -> bool:
        """A number beside a direction: "the 3 largest", "under 10"."""
        return bool(self.numbers) and any(not s.startswith(WAY) for s, _ in self.directions)


@lru_cache(maxsize=8)
def _ends(language: str) -> Mapping[str, Sequence[tuple[str, int]]]:
    ends: dict[str, list[tuple[str, int]]] = {}
    for scale, sides in pack_file("matching", language)["data"]["directions"].items():
        for side, words in enumerate(sides):
            for word in words.split():
                ends.setdefault(word, []).append((scale, side))
    return ends


def _directions(text: Text, pack: Pack, words: Mapping[str, str]) -> set[tuple[str, int]]:
    ends, reversing = _ends(pack.language), pack.data("matching.reversing_words")
    ways = pack.data("matching.ways")
    found = set()
    for at, word in enumerate(text.words):
        is_reversed = at > 0 and text.words[at - 1] in reversing
        found |= {(scale, side ^ is_reversed) for scale, side in ends.get(word, ())}
        if word in ways:
            place = next((s for s in text.stems[at + 1 : at + 4] if s in words), None)
            found |= {(WAY + place, ways[word])} if place else set()
    for scale, (verbs, *particles) in pack.data("matching.particles").items():
        for at in (at for at, word in enumerate(text.words) if word in verbs):
            following = [word for word in text.words[at + 1 : at + 5] if word in particles]
            found |= {(scale, particles.index(word)) for word in following[:1]}
    return found


def _denied(text: Text, pack: Pack, words: Mapping[str, str]) -> set[str]:
    idle = [range(h.start, h.end) for h in pack.find_all("matching.idle_negation", text)]
    denied = {
        next((s for s in text.stems[cue.end : cue.end + 5] if s in words), "")
        for cue in pack.find_all("grammar.negation", text)
        if not any(cue.start in span for span in idle)
    }
    for cue in pack.find_all("grammar.negation_after", text):
        if cue.start and text.stems[cue.start - 1] in words:
            is_joined = text.gap_before(cue.start) == "-"
            if is_joined or text.stems[cue.start - 1] in pack.data("matching.free_of"):
                denied.add(text.stems[cue.start - 1])
    return denied


def _names(text: Text, pack: Pack, words: Mapping[str, str]) -> set[str]:
    """Days, months, and words with a capital that no sentence or headline explains."""
    calendar = pack.data("matching.calendar_names")
    telling = [at for at, found in enumerate(text.stems) if found in words]
    names = {text.stems[at] for at in telling if text.stems[at] in calendar}
    if not text.raw.istitle() and not text.raw.isupper():
        names |= {
            text.stems[at]
            for at in telling
            if at and text.original(at, at + 1).istitle()
            if not _SENTENCE_END.search(text.gap_before(at))
        }
    return names


def marks_of(text: Text, pack: Pack) -> Marks:
    words = telling_words(text, pack.language)
    ranks = ordinals_in(text, pack)
    ranked = {rank.start for rank in ranks}
    numbers = {
        str(number.value)
        for number in numbers_in(text, pack)
        if number.start not in ranked
        if text.stems[number.start] in words or not text.words[number.start].isalpha()
    }
    numbers |= {word.removesuffix(":00") for word in text.words if _CLOCK.fullmatch(word)}
    return Marks(
        text,
        form_of(text, pack.language),
        words,
        frozenset(_denied(text, pack, words)),
        any(word in words for word in _troubles(pack.language)),
        frozenset(_directions(text, pack, words)),
        frozenset(numbers),
        frozenset(rank.value for rank in ranks if rank.value > 1),
        frozenset(_names(text, pack, words)),
    )


@lru_cache(maxsize=8)
def _troubles(language: str) -> tuple[str, ...]:
    return tuple(map(stem, pack_file("matching", language)["data"]["trouble_words"]))


def _same_polarity(one: Marks, other: Marks) -> bool:
    if one.denied and other.denied:
        # "nuts but no milk" and "milk but no nuts" each have what the other denies.
        return not all(
            (denying.denied - having.denied) & having.words.keys()
            for denying, having in ((one, other), (other, one))
        )
    denying, plain = (one, other) if one.denied else (other, one)
    is_same_trouble = plain.is_trouble and denying.denied.isdisjoint(plain.words)
    return not denying.denied or is_same_trouble


def _denies_something_else(message: Marks, taught: Sequence[Marks]) -> bool:
    """ "I can't cycle, where is the station?" denies nothing that the skill is about."""
    known = {word for marks in taught for word in marks.words}
    return bool(message.denied) and not any(
        not word or is_among(word, known) for word in message.denied
    )


def _is_opposite(message: Marks, taught: Sequence[Marks]) -> bool:
    """Only one end of a scale was taught, and the message means the other."""
    known = {direction for marks in taught for direction in marks.directions}
    near = {direction for marks in taught[:NEAREST] for direction in marks.directions}
    return any(
        (scale, 1 - side) in near and (scale, 1 - side) not in message.directions
        for scale, side in message.directions - known
    ) or _is_way_back(message, taught[0])


def _is_way_back(message: Marks, nearest: Marks) -> bool:
    turned = {(scale, 1 - side) for scale, side in message.directions if scale.startswith(WAY)}
    return len(turned & nearest.directions - message.directions) > 1


def _other_number(message: Marks, taught: Sequence[Marks]) -> bool:
    """Numbers that vary from one phrasing to the next are only examples."""
    if message.ranks and not any(marks.ranks for marks in taught) and message.directions:
        return True
    for asked, given in (
        (message.numbers, [marks.numbers for marks in taught]),
        (message.ranks, [marks.ranks for marks in taught]),
    ):
        is_fixed = given[0] and all(numbers <= given[0] for numbers in given)
        if is_fixed and asked and not asked >= given[0]:
            return True
    return False


def _other_name(message: Marks, taught: Sequence[Marks]) -> bool:
    """The taught name is missing, and a word that was never taught stands in the message."""
    names = taught[0].names
    if not names or not all(marks.names <= names for marks in taught):
        return False
    known = {word for marks in taught for word in marks.words}
    is_essential = all(names <= marks.words.keys() for marks in taught)
    strangers = message.words if is_essential else message.names
    is_missing = not all(is_among(name, message.words.keys()) for name in names)
    if is_missing and len(names) > 1 and not names.isdisjoint(message.words):
        strangers = message.names
    return is_missing and not all(is_among(word, known) for word in strangers)


def is_other_thing(
    message: Marks, taught: Sequence[Marks], known: Collection[str], encoder: Encoder, language: str
) -> bool:
    """A phrasing with one thing swapped for another that is no synonym: a cat for a dog.

    Among many phrasings, a thing that most of them lack is only an example.
    """
    for marks in taught[:NEAREST]:
        if change := swapped(message.text, marks.text):
            put, taken = (telling_words(text, language) for text in change)
            new = [word for found, word in put.items() if not is_among(found, known)]
            having = sum(not taken.keys().isdisjoint(other.words) for other in taught)
            is_example = len(taught) >= MANY and having * 2 < len(taught)
            is_new = new and "".join(put) not in known and len(new) == len(put)
            if is_new and taken and not is_example:
                others = [word for near in taught[:NEAREST] for word in near.words.values()]
                return max(likeness(encoder, new, [*taken.values(), *others])) < SYNONYM
    return False


def veto(message: Marks, taught: Sequence[Marks]) -> str:
    """What sets the message apart from a skill's phrasings (nearest first), or ""."""
    is_well_taught = len(taught) >= MANY
    if not any(_same_polarity(message, marks) for marks in taught[:NEAREST]) and not (
        is_well_taught and _denies_something_else(message, taught)
    ):
        return "polarity"
    if _is_opposite(message, taught):
        return "direction"
    # Among many phrasings, a number or a name that most of them lack is only an example.
    marked = sum(bool(marks.numbers or marks.ranks or marks.names) for marks in taught)
    if is_well_taught and marked * 2 < len(taught) and not message.ranks:
        return ""
    if _other_number(message, taught):
        return "number"
    return "name" if _other_name(message, taught) else ""
