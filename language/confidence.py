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


BASE = -3.84
WEIGHTS = {
    "weight": 9.01,
    "rival_weight": -4.44,
    "rival_meaning": -1.82,
    "meaning": -0.29,
    "spelling": -2.81,
    "centrality": 4.4,
    "tightness": -3.97,
    "scarcity": 3.35,
    "breadth": 1.45,
    "coverage": 2.01,
    "length": 0.41,
    "other_question": -0.23,
    "statement": -0.73,
}

SURE = {"relaxed": (0.35, 0.6), "normal": (0.65, 0.97), "strict": (0.88, 0.99)}
"""By strictness, the chance that is needed with one or two phrasings, and with very many."""


CLEAR_WEIGHT = {"relaxed": 0.35, "normal": 0.4, "strict": 0.75}
"""For a skill with many phrasings, a weight that is enough by itself, given a clear lead."""
CLEAR_LEAD = 3.5
MANY_PHRASINGS = 6


def is_sure(evidence: Evidence, strictness: str) -> bool:
    """A skill that is barely taught gets some latitude, or a new bot would do nothing but ask."""
    with_few, with_many = SURE[strictness]
    needed = with_many - (with_many - with_few) * min(evidence.scarcity * math.sqrt(2), 1)
    # Real messages ramble. That takes them far from any phrasing, yet leaves the weight intact.
    is_clear = evidence.weight >= max(CLEAR_WEIGHT[strictness], CLEAR_LEAD * evidence.rival_weight)
    return chance(evidence) >= needed or (is_clear and evidence.scarcity <= MANY_PHRASINGS**-0.5)


def chance(evidence: Evidence) -> float:
    odds = BASE + sum(weight * getattr(evidence, name) for name, weight in WEIGHTS.items())
    return 1 / (1 + math.exp(-odds))
