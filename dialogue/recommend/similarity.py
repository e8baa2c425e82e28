"""Recommends by how near an item's description is to the guest's words and earlier choices."""

from collections.abc import Iterator, Sequence

import numpy as np

from dialogue.allergens import food_tags
from dialogue.catalogue import NO_ROWS, Mask, Rows, each
from dialogue.recommend.parts import Points, RecommendationStrategy, Term
from dialogue.recommend.scoring import ScoreRecommender
from dialogue.recommend.wishes import Situation
from dialogue.snapshot import Snapshot
from language.text import Text

MOST_COMPARED = 150
TO_WORDS = 12.0
TO_CHOICE = 4.0


def _described_by(snapshot: Snapshot) -> list[str]:
    tags = food_tags(snapshot)
    return ["name", "category", *(tag.key for tag in (*tags.descriptions, *tags.ingredients))]


def _description(snapshot: Snapshot, row: int) -> str:
    cells = (snapshot.items.column(key).values[row] for key in _described_by(snapshot))
    return ". ".join(", ".join(map(str, each(cell))) for cell in cells if cell)


def _shortlist(snapshot: Snapshot, allowed: Mask, words: str) -> Rows:
    """Encoding is slow, so of many items only those that share the rarest words are compared."""
    rows, overlap = np.flatnonzero(allowed), np.zeros(len(allowed))
    if len(rows) <= MOST_COMPARED:
        return rows
    for key in _described_by(snapshot):
        for stem in set(Text(words).stems):
            having = snapshot.items.column(key).rows_by_stem.get(stem, NO_ROWS)
            overlap[having] += np.log(len(allowed) / (len(having) + 1))
    return rows[np.argsort(-overlap[rows], kind="stable")[:MOST_COMPARED]]


def _nearness(snapshot: Snapshot, allowed: Mask, words: str) -> Points:
    """By how much each cosine is above the average one."""
    rows, nearness = _shortlist(snapshot, allowed, words), np.zeros(len(allowed))
    if len(rows):
        vectors = snapshot.encoder.encode_known([_description(snapshot, row) for row in rows])
        cosines = vectors @ snapshot.encoder.encode(words)
        nearness[rows] = (cosines - cosines.mean()).clip(0)
    return nearness


class SimilarityRecommender(RecommendationStrategy):
    name = "similarity"

    def terms(self, situation: Situation, allowed: Mask) -> Sequence[Term]:
        return [*self._similar(situation, allowed), *ScoreRecommender().terms(situation, allowed)]

    def _similar(self, situation: Situation, allowed: Mask) -> Iterator[Term]:
        snapshot = situation.snapshot
        if words := situation.wishes.words:
            asked = situation.say("near_words", words=words)
            yield Term("words", TO_WORDS * _nearness(snapshot, allowed, words), lambda _: asked)
        for row in snapshot.items.rows(situation.profile.accepted[-1:]):
            points = TO_CHOICE * _nearness(snapshot, allowed, _description(snapshot, row))
            points[row] = 0
            chosen = situation.say("near_choice", name=situation.name(row))
            yield Term("choice", points, lambda _, clause=chosen: clause)  # type: ignore[misc]
