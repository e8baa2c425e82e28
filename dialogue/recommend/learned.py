"""Makes a fitted scikit-learn model a recommendation strategy whose reasons are still true."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from dialogue.catalogue import Mask
from dialogue.definitions import Item, Tag
from dialogue.queries.describing import tag_of
from dialogue.recommend.parts import Points, RecommendationStrategy, Term
from dialogue.recommend.scoring import profile_terms, promotion_term, shown, wish_terms
from dialogue.recommend.wishes import Situation
from dialogue.snapshot import Snapshot

MODEL = 2.0
"""The points between the item that the model likes least and the one that it likes most."""


def feature_matrix(snapshot: Snapshot, features: Sequence[str]) -> Points:
    """A row an item. "price" is that tag's number, the mean if unknown; "area=north" is 0 or 1."""
    columns = []
    for feature in features:
        tag, _, value = feature.partition("=")
        column = snapshot.items.column(tag)
        numbers = column.has(value).astype(float) if value else column.numbers
        known = numbers[~np.isnan(numbers)]
        columns.append(np.nan_to_num(numbers, nan=known.mean() if len(known) else 0))
    return np.column_stack(columns)


class ModelRecommender(RecommendationStrategy):
    """A tag's term is what the prediction loses when that tag is set to the catalogue's mean."""

    def __init__(self, name: str, model: Any, features: Sequence[str]) -> None:
        self.name, self.model, self.features = name, model, tuple(features)

    def predict(self, matrix: Points) -> Points:
        """For a classifier, the probability of its last class."""
        if hasattr(self.model, "predict_proba"):
            return self.model.predict_proba(matrix)[:, -1]
        return self.model.predict(matrix)

    def _contributions(self, snapshot: Snapshot) -> dict[str, Points]:
        """They add up to the scaled prediction. The empty key holds what no public tag explains."""
        matrix = feature_matrix(snapshot, self.features)
        predicted = self.predict(matrix)
        scale = MODEL / (np.ptp(predicted) or 1)
        tags = np.array([feature.partition("=")[0] for feature in self.features])
        found = {
            tag: scale * (predicted - self.predict(np.where(tags == tag, matrix.mean(0), matrix)))
            for tag in dict.fromkeys(tags.tolist())
            if not tag_of(snapshot, tag).private
        }
        return found | {"": scale * (predicted - predicted.mean()) - sum(found.values())}

    def _clause(self, situation: Situation, tag: str, points: Points, row: int) -> str:
        if not tag or situation.snapshot.items.column(tag).values[row] is None:
            return situation.say("model_rest")
        phrase = "model_favours" if points[row] > 0 else "model_disfavours"
        return situation.say(phrase, **shown(situation, tag, row))

    def terms(self, situation: Situation, allowed: Mask) -> Sequence[Term]:
        snapshot = situation.snapshot
        found = snapshot.remember(
            self, [Item.kind, Tag.kind], partial(self._contributions, snapshot)
        )
        learned = (
            Term(f"model:{tag}", points, partial(self._clause, situation, tag, points))
            for tag, points in found.items()
        )
        return [
            *wish_terms(situation, allowed),
            *profile_terms(situation, allowed),
            promotion_term(situation),
            *learned,
        ]
