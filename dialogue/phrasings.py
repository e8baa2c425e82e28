"""Which phrasings are near a message, and how sure each match is."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Literal

import numpy as np

from dialogue.phrasing_index import Phrasing, PhrasingIndex, Source, index_of
from dialogue.settings import Settings
from dialogue.slots import Masked, masked
from language.confidence import Evidence, chance
from language.matcher import LEFT_OUT, Numbers, Similarity
from language.overlap import coverage
from language.text import Text
from language.vetoes import Marks, marks_of, veto

if TYPE_CHECKING:
    from dialogue.turn import Turn

SURE = {"relaxed": 0.6, "normal": 0.8, "strict": 0.93}
"""By strictness, the chance from which a match is answered."""
WORTH_ASKING = 0.12
WORTH_A_BUTTON = 0.02
"""Once "Did you mean" is asked anyway, a further choice needs less."""
MOST_MATCHES = 4
MOST_READINGS = 4
MOST_WORDS_READ = 120
COMPARED_WORD_BY_WORD = 3
TWIN_GAP = 0.12
BEST_SCORE = 0.97
"""Below any word-for-word match."""


class Matching(Settings):
    strictness: Literal["relaxed", "normal", "strict"] = "normal"
    """A stricter bot asks "Did you mean" more often, and is wrong less often."""


class Confidence(Enum):
    SURE = "sure"
    UNSURE = "unsure"
    NONE = "none"


@dataclass(frozen=True)
class Match:
    phrasing: Phrasing
    """The source's phrasing that is nearest to the message."""
    score: float
    """The chance that the source is the right one."""
    confidence: Confidence
    veto: str = ""
    """polarity, direction, number or name, if that keeps the match from being sure."""
    evidence: Evidence | None = None


@dataclass(frozen=True)
class _Found:
    similarity: Similarity
    source: Source
    phrasings: Sequence[Phrasing]
    asked: Marks
    taught: Sequence[Marks]
    veto: str


class _Search:
    """One message against the index."""

    def __init__(self, turn: "Turn", index: PhrasingIndex) -> None:
        self.turn, self.index = turn, index
        text = turn.text
        if len(text.words) > MOST_WORDS_READ:
            text = Text(text.original(0, MOST_WORDS_READ))
        self.readings = [Masked(turn.text.raw, text)]
        self.reading_of: Numbers = np.zeros(len(index.sources), dtype=np.intp)
        self._hide_slot_values(text)
        for label in index.follow_ups:
            first = index.sources[label].phrasings[0]
            if turn.state.said.source not in (*first.after, first.source):
                self.reading_of[label] = LEFT_OUT
        encode = turn.snapshot.encoder.encode
        self._encoded = [(turn.text.raw, turn.vector)]
        self._encoded += [(reading.text, encode(reading.text)) for reading in self.readings[1:]]
        self._marks = [marks_of(reading.rest, turn.pack) for reading in self.readings]

    def _hide_slot_values(self, text: Text) -> None:
        """A phrasing with slots is compared with the message as it reads with its values hidden."""
        labels: dict[Masked, list[int]] = {}
        for slots, own in self.index.labels_by_slots.items():
            reading = masked(self.turn.snapshot, text, slots)
            if reading.hidden:
                labels.setdefault(reading, []).extend(own)
        for reading in sorted(labels, key=lambda r: (r.misfits, -r.hidden))[:MOST_READINGS]:
            self.reading_of[labels[reading]] = len(self.readings)
            self.readings.append(reading)

    def ranked(self, without: Sequence[int] = ()) -> list[_Found]:
        by_label = self.reading_of.copy()
        by_label[list(without)] = LEFT_OUT
        by_row = by_label[self.index.labels]
        by_row[self.index.unrelated_topics] = LEFT_OUT
        similar = self.index.matcher.rank(self._encoded, by_row)
        return [self._checked(similarity) for similarity in similar[:MOST_MATCHES]]

    def _checked(self, similarity: Similarity) -> _Found:
        source = self.index.sources[similarity.label]
        phrasings = source.nearest_first(similarity.examples)
        asked = self._marks[self.reading_of[similarity.label]]
        taught = [source.marks(phrasing, self.turn.pack) for phrasing in phrasings]
        vetoed = veto(asked, taught)
        # A skill that works on values would silently drop a number that it has no slot for.
        if source.slots and asked.numbers and not any(marks.numbers for marks in taught):
            vetoed = vetoed or "number"
        return _Found(similarity, source, phrasings, asked, taught, vetoed)


def _evidence(turn: "Turn", found: _Found, others: Sequence[_Found]) -> Evidence:
    encoder, similarity, words = turn.snapshot.encoder, found.similarity, found.asked.words
    nearest = found.taught[:COMPARED_WORD_BY_WORD]
    their_words = list(dict.fromkeys(word for marks in nearest for word in marks.words.values()))
    taught = [coverage(encoder, m.words, words.keys(), list(words.values())) for m in nearest]
    return Evidence(
        similarity.weight,
        max([0.0, *(other.similarity.weight for other in others if other is not found)]),
        similarity.meaning,
        similarity.spelling,
        len(found.source.phrasings),
        tuple(coverage(encoder, words, found.source.stems, their_words)),
        tuple(max(taught, key=lambda covered: sum(covered) / max(len(covered), 1))),
    )


def _without_vetoed_twins(search: _Search) -> list[_Found]:
    """ "Largest" and "smallest" share their weight until the rules have told them apart."""
    ranked = search.ranked()
    allowed = next((found for found in ranked[:2] if not found.veto), None)
    twins = [
        found.similarity.label
        for found in ranked[:2]
        if allowed and found.veto and _are_twins(search.index, found, allowed)
    ]
    return search.ranked(twins) if twins else ranked


def _are_twins(index: PhrasingIndex, one: _Found, other: _Found) -> bool:
    mine, theirs = one.similarity.examples[0], other.similarity.examples[0]
    is_close = one.similarity.meaning - other.similarity.meaning < TWIN_GAP
    return is_close and index.matcher.relatedness(mine, slice(theirs, theirs + 1)) > 0.75


def rank_phrasings(turn: "Turn") -> list[Match]:
    index = index_of(turn.snapshot, turn.engines)
    if index is None or not turn.text.words:
        return []
    ranked = _without_vetoed_twins(_Search(turn, index))
    sure = SURE[turn.snapshot.settings_of(Matching).strictness]
    matches: list[Match] = []
    for found in ranked:
        evidence = _evidence(turn, found, ranked)
        # The ridge decides the order, and the chance only how sure it is.
        score = min(chance(evidence), matches[-1].score * 0.999 if matches else BEST_SCORE)
        is_asked = bool(matches) and matches[0].confidence is not Confidence.NONE
        if score >= sure and not found.veto and not matches:
            confidence = Confidence.SURE
        elif score >= (WORTH_A_BUTTON if is_asked else WORTH_ASKING):
            confidence = Confidence.UNSURE
        else:
            confidence = Confidence.NONE
        matches.append(Match(found.phrasings[0], score, confidence, found.veto, evidence))
    return matches
