"""The chance that a match is right, and whether that is enough to answer or to ask.

In a well-taught bot the ridge's weights say all: a message about something else spreads its
weight over many skills. With few examples it has nowhere else to go, so a logistic model weighs
more evidence. `python -m benchmarks.calibrate` fits that model and reports on both.
"""

import math
from dataclasses import dataclass
from enum import Enum


class Confidence(Enum):
    SURE = "sure"
    UNSURE = "unsure"
    NONE = "none"


def _logistic(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


@dataclass(frozen=True)
class OfferBar:
    """What a match needs to be offered in "Did you mean"."""

    alone: float
    beside_another: float
    """A smaller chance will do once the question is asked anyway."""
    meaning: float
    """Unless the skill covers most of the message's words."""


WELL_TAUGHT = OfferBar(alone=0.05, beside_another=0.01, meaning=0.35)
BARELY_TAUGHT = OfferBar(alone=0.12, beside_another=0.05, meaning=0.4)
MOSTLY_COVERED = 0.5
UNRELATED_WORDS = 0.25
OFFERED_THOUGH_UNRELATED = 0.35

RIVAL_SHARE = 1 / 3
SURE_LEAD = {"relaxed": 0.3, "normal": 0.4, "strict": 0.55}
LEAD_SLOPE, EVEN_LEAD = 12, 0.245
"""How fast the odds grow with the lead, and the lead at which they are even."""


@dataclass(frozen=True)
class Lead:
    """The evidence for a well-taught skill."""

    weight: float
    """The skill's summed weight in the ridge."""
    rival_weight: float
    """The greatest of any other skill."""
    meaning: float
    coverage: float
    """How well the skill covers the message's telling words."""

    @property
    def _lead(self) -> float:
        return self.weight - RIVAL_SHARE * self.rival_weight

    @property
    def chance(self) -> float:
        return _logistic(LEAD_SLOPE * (self._lead - EVEN_LEAD))

    def is_sure(self, strictness: str) -> bool:
        return self._lead >= SURE_LEAD[strictness] and self._is_near(WELL_TAUGHT)

    def is_worth_offering(self, is_asked_anyway: bool) -> bool:
        if is_asked_anyway:
            return self.chance >= WELL_TAUGHT.beside_another
        return self.chance >= WELL_TAUGHT.alone and self._is_near(WELL_TAUGHT)

    def _is_near(self, bar: OfferBar) -> bool:
        return self.meaning >= bar.meaning or self.coverage > MOSTLY_COVERED


BASE = -8.84
WEIGHTS = {
    "weight": 9.58,
    "rival_weight": -6.34,
    "meaning": -1.41,
    "coverage": 0.92,
    "least_coverage": 1.79,
    "spelling": -5.05,
    "centrality": 5.88,
    "scarcity": 2.85,
    "breadth": 2.03,
    "length": 1.59,
    "other_question": -1.34,
    "statement": -0.27,
}
SURE_CHANCE = {"relaxed": (0.35, 0.6), "normal": (0.6, 0.95), "strict": (0.88, 0.99)}
"""The chance that is needed with one or two phrasings, and with very many."""


@dataclass(frozen=True)
class Clues(Lead):
    """The evidence for a skill with few phrasings, or in a small bot."""

    least_coverage: float
    """Of the strangest word: "heated" makes "is the pool heated?" another question."""
    spelling: float
    """Shared letters give weight too cheaply: "do you have" starts many questions."""
    centrality: float
    """How near the message is to the middle of the skill's phrasings."""
    scarcity: float
    """1 for a skill with one phrasing, and towards 0 with many."""
    breadth: float
    """Grows with the number of skills. A broad bot leaves less out of scope."""
    length: float
    other_question: float
    """1 if it asks "who", say, and no phrasing does."""
    statement: float
    """1 if it tells something, and every phrasing asks."""

    @property
    def chance(self) -> float:
        return _logistic(BASE + sum(w * getattr(self, name) for name, w in WEIGHTS.items()))

    def is_sure(self, strictness: str) -> bool:
        """A barely taught skill gets some latitude, or a new bot would do nothing but ask."""
        with_few, with_many = SURE_CHANCE[strictness]
        latitude = (with_many - with_few) * min(self.scarcity * math.sqrt(2), 1)
        return self.chance >= with_many - latitude

    def is_worth_offering(self, is_asked_anyway: bool) -> bool:
        """Nearness without one related word is only the shape of a question."""
        if self.coverage < UNRELATED_WORDS:
            return self.chance >= OFFERED_THOUGH_UNRELATED
        needed = BARELY_TAUGHT.beside_another if is_asked_anyway else BARELY_TAUGHT.alone
        return self.chance >= needed and self._is_near(BARELY_TAUGHT)
