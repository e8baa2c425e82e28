"""Guesses what a message is for, among the things that any bot hears: thanks, a joke, a rant."""

from dataclasses import dataclass

import numpy as np

from language.encoder import Vector
from language.heads import Hashes, head, weights

OTHER = "other"
FLOOR = 0.42
EXAMPLE_SCALE = 256
"""The examples' vectors are stored as bytes: this many to the unit."""


@dataclass(frozen=True)
class Guess:
    intent: str = OTHER
    probability: float = 0.0
    nearness: float = 0.0
    """To the intent's nearest example. A linear head alone is sure of things it never saw."""

    def is_sure(self, sureness: float) -> bool:
        """More of one makes up for less of the other, down to a floor."""
        weaker = min(self.probability, self.nearness)
        return weaker >= FLOOR and self.probability + self.nearness >= sureness


def guess_intent(vector: Vector, hashes: Hashes) -> Guess:
    classifier = head("intent")
    scores = classifier.scores(vector, hashes)
    best = int(scores.argmax())
    if classifier.labels[best] == OTHER:
        return Guess()
    stored = weights("intent")
    examples = stored["examples"][stored["example_labels"] == best]
    probability = 1 / np.exp(scores - scores[best]).sum()
    nearness = (examples @ vector).max() / EXAMPLE_SCALE
    return Guess(classifier.labels[best], float(probability), float(nearness))
