"""Guesses whether a message tells of an emergency, in words that no rule foresaw."""

from dataclasses import dataclass

import numpy as np

from language.encoder import Vector
from language.heads import Hashes, head

CALM = "calm"


@dataclass(frozen=True)
class Alarm:
    kind: str = ""
    """The likeliest kind of emergency, however unlikely."""
    chance: float = 0.0
    """Of any kind."""


def alarm_in(vector: Vector, hashes: Hashes) -> Alarm:
    classifier = head("alarm")
    scores = classifier.scores(vector, hashes)
    odds = dict(zip(classifier.labels, np.exp(scores - scores.max()).tolist(), strict=True))
    calm = odds.pop(CALM)
    return Alarm(max(odds, key=lambda kind: odds[kind]), 1 - calm / (calm + sum(odds.values())))
