"""The one index of all engines' phrasings. After an edit it is derived from its predecessor."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from dialogue.slots import SLOT, Slot
from dialogue.snapshot import ANY, Snapshot
from language.encoder import Encoder
from language.matcher import Matcher
from language.pack import Pack
from language.pack_files import pack_file
from language.respelling import Respeller
from language.text import Text, slug, stem, words_of
from language.vetoes import Marks, marks_of

if TYPE_CHECKING:
    from dialogue.engine import Engine

LEAST_TOPIC_RELATEDNESS = 0.25
MOST_COMPARED = 20
FEW_PHRASINGS = 5
ENOUGH_RIVALS = 128


class Phrasing(NamedTuple):
    """A tuple, because an edit makes thousands of them anew."""

    engine: str
    source: str
    text: str
    slots: tuple[Slot, ...] = ()
    after: tuple[str, ...] = ()
    """For a follow-up: the sources of which one must have answered last."""
    topic: str = ""
    """A name for the source. It counts as one more phrasing if it is related to the others."""
    answer: str = ""
    """What the source says. Its words are no surprise in a question."""


class Source:
    """All the phrasings of one skill or reply. It outlives edits that leave them alone."""

    def __init__(self, phrasings: Sequence[Phrasing]) -> None:
        self.phrasings = phrasings
        self.topic = _topic(phrasings)
        self.texts = [*map(_encoded_form, phrasings), *_rewordings(phrasings)]
        """What a message is compared with, besides the topic. The phrasings come first."""
        self.slots = tuple(dict.fromkeys(slot for p in phrasings for slot in p.slots))
        self._marks: dict[str, Marks] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(words_of(" ".join([self.topic, *self.texts])))

    @cached_property
    def stems(self) -> frozenset[str]:
        """With those of the answer."""
        answer = words_of(SLOT.sub(" ", self.phrasings[0].answer))
        return frozenset(map(stem, self.words.union(answer)))

    def nearest_first(self, places: Iterable[int]) -> list[Phrasing]:
        near = [place for place in places if place < len(self.phrasings)]
        order = dict.fromkeys([*near, *range(min(len(self.phrasings), MOST_COMPARED))])
        return [self.phrasings[place] for place in order][:MOST_COMPARED]

    def marks(self, phrasing: Phrasing, pack: Pack) -> Marks:
        if phrasing.text not in self._marks:
            text = SLOT.sub("it", phrasing.text) if phrasing.slots else phrasing.text
            self._marks[phrasing.text] = marks_of(Text(text), pack)
        return self._marks[phrasing.text]


def _encoded_form(phrasing: Phrasing) -> str:
    if not phrasing.slots:
        return phrasing.text
    return SLOT.sub(lambda found: found[1].replace("_", " "), phrasing.text)


@cache
def _common_questions() -> Mapping[str, Sequence[str]]:
    groups = pack_file("matching")["data"]["common_questions"]
    return {question: group for group in groups for question in group}


def _rewordings(phrasings: Sequence[Phrasing]) -> list[str]:
    """An encoder does not know that "where can I find you?" asks for an address."""
    if len(phrasings) > FEW_PHRASINGS:
        return []
    taught = [p.text.lower().rstrip("?.! ").replace("what's", "what is") for p in phrasings]
    others = (other for text in taught for other in _common_questions().get(text, ()))
    return [f"{other}?" for other in dict.fromkeys(others) if other not in taught]


def _topic(phrasings: Sequence[Phrasing]) -> str:
    """A key that was made from the first phrasing says nothing new."""
    topic = phrasings[0].topic
    is_repeat = topic.count(" ") > 2 and slug(phrasings[0].text).startswith(slug(topic))
    return "" if is_repeat else topic


class PhrasingIndex:
    def __init__(
        self, phrasings: Sequence[Phrasing], encoder: Encoder, earlier: "PhrasingIndex | None"
    ) -> None:
        self.phrasings = phrasings
        grouped = defaultdict(list)
        for phrasing in phrasings:
            grouped[phrasing.engine, phrasing.source].append(phrasing)
        kept = earlier._by_key if earlier else {}
        self._by_key: dict[tuple[str, str], Source] = {
            key: kept[key] if key in kept and kept[key].phrasings == own else Source(own)
            for key, own in grouped.items()
        }
        self.sources = list(self._by_key.values())
        self.rows: list[slice] = []
        """Where each source's texts lie in the matcher. Its topic, if it has one, follows."""
        texts: list[str] = []
        labels: list[int] = []
        for label, source in enumerate(self.sources):
            self.rows.append(slice(len(texts), len(texts) + len(source.texts)))
            texts += [*source.texts, source.topic] if source.topic else source.texts
            labels += [label] * (len(texts) - len(labels))
        self.matcher: Matcher = Matcher(
            texts, np.array(labels, dtype=np.intp), encoder, earlier.matcher if earlier else None
        )
        self.unrelated_topics = [
            rows.stop
            for source, rows in zip(self.sources, self.rows, strict=True)
            if source.topic and self.matcher.relatedness(rows.stop, rows) < LEAST_TOPIC_RELATEDNESS
        ]
        self.follow_ups = [n for n, source in enumerate(self.sources) if source.phrasings[0].after]
        self.labels_by_slots: dict[tuple[Slot, ...], list[int]] = defaultdict(list)
        for label, source in enumerate(self.sources):
            if source.slots:
                self.labels_by_slots[source.slots].append(label)

    def is_well_taught(self, source: Source) -> bool:
        """It has many phrasings, and the bot has enough others to draw away what is not its."""
        others = len(self.phrasings) - len(source.phrasings)
        return len(source.phrasings) > FEW_PHRASINGS and others >= ENOUGH_RIVALS

    @cached_property
    def respeller(self) -> Respeller:
        return Respeller(set[str]().union(*(source.words for source in self.sources)))


@dataclass
class _Latest:
    """Shared by a snapshot and all its successors."""

    index: PhrasingIndex | None = None


def index_of(snapshot: Snapshot, engines: Sequence["Engine"]) -> PhrasingIndex | None:
    names = tuple(engine.name for engine in engines)
    latest = snapshot.remember((_Latest, names), [], _Latest)

    def build() -> PhrasingIndex | None:
        phrasings = [phrasing for engine in engines for phrasing in engine.phrasings(snapshot)]
        index = latest.index
        if not phrasings:
            return None
        if index is None or index.phrasings != phrasings:
            index = latest.index = PhrasingIndex(phrasings, snapshot.encoder, index)
        return index

    return snapshot.remember((index_of, names), [ANY], build)
