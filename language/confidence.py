"""The chance that a match is right, from one logistic model for bots of every size.

`python -m benchmarks.calibrate` fits the weights.
"""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Evidence:
    weight: float
    """The skill's summed weight in the ridge."""
    rival_weight: float
    """The greatest of any other skill."""
    rival_meaning: float
    meaning: float
    spelling: float
    """Shared letters give weight too cheaply: "do you have" starts many questions."""
    centrality: float
    """How near the message is to the middle of the skill's phrasings."""
    tightness: float
    """How alike those phrasings are."""
    scarcity: float
    """1 for a skill with one phrasing, and towards 0 with many."""
    breadth: float
    """Grows with the number of skills. A broad bot leaves less out of scope."""
    coverage: float
    """How well the skill covers the message's telling words."""
    length: float
    other_question: float
    """1 if it asks "who", say, and no phrasing does."""
    statement: float
    """1 if it tells something, and every phrasing asks."""


BASE = -5.17
WEIGHTS = {
    "weight": 8.96,
    "rival_weight": -3.74,
    "rival_meaning": -2.71,
    "meaning": -0.03,
    "spelling": -2.72,
    "centrality": 4.99,
    "tightness": -4.09,
    "scarcity": 4.13,
    "breadth": 2.41,
    "coverage": 1.91,
    "length": 0.52,
    "other_question": -0.32,
    "statement": -0.84,
}


SURE = {"relaxed": (0.35, 0.6), "normal": (0.65, 0.91), "strict": (0.88, 0.97)}
"""By strictness, the chance that is needed with one or two phrasings, and with very many."""


def chance_needed(evidence: Evidence, strictness: str) -> float:
    """A skill that is barely taught gets some latitude, or a new bot would do nothing but ask."""
    with_few, with_many = SURE[strictness]
    return with_many - (with_many - with_few) * min(evidence.scarcity * math.sqrt(2), 1)


def chance(evidence: Evidence) -> float:
    odds = BASE + sum(weight * getattr(evidence, name) for name, weight in WEIGHTS.items())
    return 1 / (1 + math.exp(-odds))
