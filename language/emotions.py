"""Ekman's six emotions and neutral."""

import math
from dataclasses import dataclass

from language.encoder import Vector
from language.heads import Hashes, head

NEUTRAL = "neutral"


@dataclass(frozen=True)
class Emotion:
    name: str = NEUTRAL
    confidence: float = 0.0


def emotion_of(vector: Vector, hashes: Hashes) -> Emotion:
    """The strongest emotion that passes its threshold, which the head's bias holds."""
    classifier = head("emotion")
    scores = classifier.scores(vector, hashes)
    best = int(scores.argmax())
    if scores[best] < 0:
        return Emotion()
    return Emotion(classifier.labels[best], 1 / (1 + math.exp(-scores[best])))
