"""The one index of all engines' phrasings, and how sure a match in it is."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import TYPE_CHECKING

from dialogue.slots import SLOT, Slot, masked_text
from dialogue.snapshot import ANY
from language.encoder import Encoder
from language.matcher import Matcher
from language.polarity import has_negation
from language.text import Text

if TYPE_CHECKING:
    from dialogue.turn import Turn

SURE_WEIGHT = 0.5
SURE_NEARNESS = 0.6
UNSURE_WEIGHT = 0.2
UNSURE_NEARNESS = 0.35
MOST_MATCHES = 6


@dataclass(frozen=True)
class Phrasing:
    engine: str
    source: str
    text: str
    slots: tuple[Slot, ...] = ()


class Confidence(Enum):
    SURE = "sure"
    UNSURE = "unsure"
    NONE = "none"


@dataclass(frozen=True)
class Match:
    phrasing: Phrasing
    """The source's phrasing that is nearest to the message."""
    score: float
    confidence: Confidence


class PhrasingIndex:
    def __init__(self, phrasings: tuple[Phrasing, ...], encoder: Encoder) -> None:
        self.phrasings = phrasings
        self.slots = tuple(dict.fromkeys(slot for found in phrasings for slot in found.slots))
        numbers: dict[tuple[str, str], int] = {}
        labels = [numbers.setdefault((p.engine, p.source), len(numbers)) for p in phrasings]
        texts = [SLOT.sub(lambda found: found[1].replace("_", " "), p.text) for p in phrasings]
        self.matcher = Matcher(texts, encoder.encode_known(texts), labels)


@lru_cache(maxsize=8)
def _build(phrasings: tuple[Phrasing, ...], encoder: Encoder) -> PhrasingIndex | None:
    return PhrasingIndex(phrasings, encoder) if phrasings else None


def _index(turn: "Turn") -> PhrasingIndex | None:
    def build() -> PhrasingIndex | None:
        phrasings = tuple(p for engine in turn.engines for p in engine.phrasings(turn.snapshot))
        return _build(phrasings, turn.snapshot.encoder)

    names = tuple(engine.name for engine in turn.engines)
    return turn.snapshot.remember((_index, names), [ANY], build)


def _confidence(turn: "Turn", phrasing: Phrasing, weight: float, nearness: float) -> Confidence:
    same_polarity = has_negation(turn.text, turn.pack) == has_negation(
        Text(phrasing.text), turn.pack
    )
    if weight >= SURE_WEIGHT and nearness >= SURE_NEARNESS and same_polarity:
        return Confidence.SURE
    if weight >= UNSURE_WEIGHT and nearness >= UNSURE_NEARNESS:
        return Confidence.UNSURE
    return Confidence.NONE


def rank_phrasings(turn: "Turn") -> list[Match]:
    index = _index(turn)
    if index is None or not turn.text.words:
        return []
    plain = index.matcher.rank(turn.text.raw, turn.vector)
    ranked = {similarity.label: similarity for similarity in plain}
    masked = masked_text(turn.snapshot, turn.text, index.slots)
    if masked != turn.text.raw:
        # A phrasing with slots is compared with the message as it reads with its values hidden.
        for similarity in index.matcher.rank(masked, turn.snapshot.encoder.encode(masked)):
            if index.phrasings[similarity.example].slots:
                ranked[similarity.label] = similarity

    matches = []
    for found in sorted(ranked.values(), key=lambda found: -found.weight)[:MOST_MATCHES]:
        phrasing = index.phrasings[found.example]
        confidence = _confidence(turn, phrasing, found.weight, found.nearness)
        matches.append(Match(phrasing, min(max(found.weight, 0.0), 0.97), confidence))
    return matches
