"""The chance that a match is right, from one logistic model for bots of every size.

`python -m benchmarks.calibrate` fits the weights.
"""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Evidence:
    weight: float
    """The skill's summed weight in the ridge."""
    rival: float
    """The greatest weight of any other skill."""
    meaning: float
    spelling: float
    examples: int
    """How many phrasings the skill has."""
    asked: tuple[float, ...]
    """For each telling word of the message, how well the skill covers it."""
    taught: tuple[float, ...]
    """For each telling word of a near phrasing, how well the message covers it."""

    def features(self) -> dict[str, float]:
        scarcity = 1 / math.sqrt(self.examples)
        # A text of nothing but small words neither agrees nor disagrees.
        asked, taught = self.asked or (0.6,), self.taught or (0.6,)
        plain = {
            "base": 1.0,
            "weight": self.weight,
            "rival": self.rival,
            "meaning": self.meaning,
            "spelling": self.spelling,
            "asked_mean": sum(asked) / len(asked),
            "asked_best": max(asked),
            "asked_worst": min(asked),
            "taught_mean": sum(taught) / len(taught),
            "taught_worst": min(taught),
            "swapped": (1 - min(asked)) * (1 - min(taught)),
        }
        return plain | {f"{name}_if_few": value * scarcity for name, value in plain.items()}


WEIGHTS = {
    "base": -5.64,
    "weight": 8.45,
    "rival": -4.54,
    "meaning": 1.26,
    "spelling": 1.04,
    "asked_mean": 2.18,
    "asked_best": -0.52,
    "asked_worst": -0.57,
    "taught_mean": 0.85,
    "taught_worst": -0.06,
    "swapped": 0.88,
    "base_if_few": 2.4,
    "weight_if_few": 0.98,
    "rival_if_few": -4.66,
    "meaning_if_few": 3.93,
    "spelling_if_few": -7.34,
    "asked_mean_if_few": -3.02,
    "asked_best_if_few": 2.61,
    "asked_worst_if_few": 1.74,
    "taught_mean_if_few": -1.07,
    "taught_worst_if_few": 0.47,
    "swapped_if_few": -1.13,
}


def chance(evidence: Evidence) -> float:
    features = evidence.features()
    return 1 / (1 + math.exp(-sum(weight * features[name] for name, weight in WEIGHTS.items())))
