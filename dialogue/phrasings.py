"""Which phrasings are near a message, and how sure each match is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING, Literal

import numpy as np

from dialogue.phrasing_index import Phrasing, PhrasingIndex, Source, index_of
from dialogue.settings import Settings
from dialogue.slots import Masked, masked
from language.confidence import Clues, Confidence, Lead
from language.matcher import LEFT_OUT, Numbers, Similarity
from language.overlap import STATEMENT, coverage
from language.pack import Pack
from language.text import Text
from language.vetoes import Marks, is_other_thing, marks_of, veto

if TYPE_CHECKING:
    from dialogue.turn import Turn

MOST_MATCHES = 3
MOST_READINGS = 6
MOST_WORDS_READ = 120
COMPARED_WORD_BY_WORD = 3
FAR_FETCHED = 0.3
BROADEST = 150
"""The most skills that the calibration has seen."""
TWIN_GAP = 0.12
TWIN_RELATEDNESS = 0.75
BEST_SCORE = 0.97
"""Below any word-for-word match."""


class Matching(Settings):
    strictness: Literal["relaxed", "normal", "strict"] = "normal"
    """A stricter bot asks "Did you mean" more often, and is wrong less often."""


@dataclass(frozen=True)
class Match:
    phrasing: Phrasing
    """The source's phrasing that is nearest to the message."""
    score: float
    """The chance that the source is the right one."""
    confidence: Confidence
    evidence: Lead
    veto: str = ""
    """polarity, direction, number or name, if that keeps the match from being sure."""


@dataclass(frozen=True)
class _Found:
    """A source near the message. Its phrasings are read by rule only if that comes to matter."""

    similarity: Similarity
    source: Source
    phrasings: Sequence[Phrasing]
    asked: Marks
    pack: Pack

    @cached_property
    def taught(self) -> Sequence[Marks]:
        return [self.source.marks(phrasing, self.pack) for phrasing in self.phrasings]

    @cached_property
    def veto(self) -> str:
        # A skill with steps would silently drop "the 3 largest" or "under 10" if it has no slot.
        drops_a_limit = self.source.slots and self.asked.has_limit
        if drops_a_limit and not any(marks.numbers for marks in self.taught):
            return "number"
        return veto(self.asked, self.taught)


def _beginning(text: Text) -> Text:
    return Text(text.original(0, MOST_WORDS_READ)) if len(text.words) > MOST_WORDS_READ else text


class _Search:
    """One message against the index."""

    def __init__(self, turn: "Turn", index: PhrasingIndex) -> None:
        self.turn, self.index = turn, index
        mended = turn.once(respelt)
        text = turn.text if mended == turn.text.raw else Text(mended)
        self.readings = [Masked(mended, _beginning(text))]
        self.reading_of: Numbers = np.zeros(len(index.sources), dtype=np.intp)
        self._hide_slot_values(_beginning(turn.text))
        for label in index.follow_ups:
            first = index.sources[label].phrasings[0]
            if turn.state.said.source not in (*first.after, first.source):
                self.reading_of[label] = LEFT_OUT
        encode = turn.snapshot.encoder.encode
        self._encoded = [(mended, turn.vector)]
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
        similar = self._similar(without)
        if worse := self._worse_filled(similar):
            similar = self._similar([*without, *worse])
        return [self._found(similarity) for similarity in similar[:MOST_MATCHES]]

    def _worse_filled(self, similar: Sequence[Similarity]) -> list[int]:
        """Of skills that are as near, one that fills all its slots, and more of them, is meant."""
        if len(self.readings) == 1:
            return []
        values, gaps = {}, {}
        for found in similar:
            if slots := self.index.sources[found.label].slots:
                reading = self.readings[self.reading_of[found.label]]
                values[found] = reading.hidden - reading.misfits
                gaps[found] = len(slots) - values[found]
        # A name of the wrong kind was hidden only on trial, which flatters its skill.
        meanings = (
            found.meaning - TWIN_GAP * self.readings[self.reading_of[found.label]].misfits
            for found in similar
        )
        nearest = max(meanings, default=0.0)
        whole = [n for f, n in values.items() if not gaps[f] and f.meaning > nearest - TWIN_GAP]
        worse = [f.label for f, n in values.items() if whole and (gaps[f] or n < max(whole))]
        # "That is no restaurant" is the last resort, while another skill takes the name as it is.
        if any(not gaps[f] and f.meaning > nearest - 2 * TWIN_GAP for f in values):
            worse += [f.label for f in values if self.readings[self.reading_of[f.label]].misfits]
        return worse

    def _similar(self, without: Sequence[int]) -> list[Similarity]:
        by_label = self.reading_of.copy()
        by_label[list(without)] = LEFT_OUT
        by_row = by_label[self.index.matcher.labels]
        by_row[self.index.unrelated_topics] = LEFT_OUT
        return self.index.matcher.rank(self._encoded, by_row)

    def _found(self, similarity: Similarity) -> _Found:
        source = self.index.sources[similarity.label]
        start = self.index.rows[similarity.label].start
        phrasings = source.nearest_first(row - start for row in similarity.examples)
        asked = self._marks[self.reading_of[similarity.label]]
        return _Found(similarity, source, phrasings, asked, self.turn.pack)

    def is_other_thing(self, found: _Found) -> bool:
        encoder, language = self.turn.snapshot.encoder, self.turn.pack.language
        return is_other_thing(found.asked, found.taught, found.source.stems, encoder, language)

    def evidence(self, found: _Found, ranked: Sequence[_Found]) -> Lead:
        similarity, asked, source = found.similarity, found.asked, found.source
        rival = max([0.0, *(other.similarity.weight for other in ranked if other is not found)])
        if self.index.is_well_taught(source):
            known = fmean([stem in source.stems for stem in asked.words] or [0.5])
            return Lead(similarity.weight, rival, similarity.meaning, known)
        vector = self._encoded[self.reading_of[similarity.label]][1]
        covered = self._covered(found)
        is_new_form = asked.form not in ("", *(marks.form for marks in found.taught))
        return Clues(
            weight=similarity.weight,
            rival_weight=rival,
            meaning=similarity.meaning,
            coverage=fmean(covered),
            least_coverage=min(covered),
            spelling=similarity.spelling,
            centrality=self.index.matcher.centrality(self.index.rows[similarity.label], vector),
            scarcity=len(source.phrasings) ** -0.5,
            breadth=math.log(min(len(self.index.sources), BROADEST)) / math.log(BROADEST),
            length=math.log1p(len(asked.words)),
            other_question=is_new_form and asked.form != STATEMENT,
            statement=is_new_form and asked.form == STATEMENT,
        )

    def _covered(self, found: _Found) -> list[float]:
        """For each telling word. Words are encoded one by one, so only for a plausible match."""
        nearest = found.taught[:COMPARED_WORD_BY_WORD]
        if found.similarity.meaning < FAR_FETCHED:
            nearest = []
        words = list(dict.fromkeys(word for marks in nearest for word in marks.words.values()))
        encoder = self.turn.snapshot.encoder
        return coverage(encoder, found.asked.words, found.source.stems, words) or [0.5]


def _without_vetoed_twins(search: _Search) -> list[_Found]:
    """ "Largest" and "smallest" share their weight until the rules have told them apart."""
    ranked = search.ranked()
    if len(ranked) < 2 or not _are_twins(search.index, *ranked[:2]):
        return ranked
    allowed, vetoed = sorted(ranked[:2], key=lambda found: bool(found.veto))
    is_close = vetoed.similarity.meaning - allowed.similarity.meaning < TWIN_GAP
    if vetoed.veto and not allowed.veto and is_close:
        return search.ranked([vetoed.similarity.label])
    return ranked


def _are_twins(index: PhrasingIndex, one: _Found, other: _Found) -> bool:
    mine, theirs = one.similarity.examples[0], other.similarity.examples[0]
    return index.matcher.relatedness(mine, slice(theirs, theirs + 1)) > TWIN_RELATEDNESS


def _best_match(search: _Search, ranked: Sequence[_Found]) -> Match:
    best = ranked[0]
    evidence = search.evidence(best, ranked)
    is_sure = evidence.is_sure(search.turn.snapshot.settings_of(Matching).strictness)
    vetoed = (best.veto or ("name" if search.is_other_thing(best) else "")) if is_sure else ""
    if is_sure and not vetoed:
        confidence = Confidence.SURE
    elif evidence.is_worth_offering(is_asked_anyway=False):
        confidence = Confidence.UNSURE
    else:
        confidence = Confidence.NONE
    return Match(best.phrasings[0], min(evidence.chance, BEST_SCORE), confidence, evidence, vetoed)


def respelt(turn: "Turn") -> str:
    """The message as it is encoded. Typos are known only in a language that has a pack."""
    index = index_of(turn.snapshot, turn.engines)
    if index is None or not turn.pack.has_rules:
        return turn.text.raw
    return index.respeller.respelt(turn.text.raw)


def rank_phrasings(turn: "Turn") -> list[Match]:
    index = index_of(turn.snapshot, turn.engines)
    if index is None or not turn.text.words:
        return []
    search = _Search(turn, index)
    ranked = _without_vetoed_twins(search)
    if not ranked:
        return []
    matches = [_best_match(search, ranked)]
    for found in ranked[1:]:
        evidence = search.evidence(found, ranked)
        is_asked = matches[0].confidence is not Confidence.NONE
        is_offered = is_asked and evidence.is_worth_offering(is_asked_anyway=True)
        # The ridge decides the order, and the chance only how sure it is.
        score = min(evidence.chance, matches[-1].score * 0.999)
        confidence = Confidence.UNSURE if is_offered else Confidence.NONE
        matches.append(Match(found.phrasings[0], score, confidence, evidence))
    return matches
