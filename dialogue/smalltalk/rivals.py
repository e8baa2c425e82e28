"""What the rest of the bot makes of a message. The guard and small talk give way to that."""

from collections.abc import Sequence

from dialogue.engine import Bid, Tier
from dialogue.snapshot import ANY
from dialogue.turn import Turn
from language.encoder import remembered_vector
from language.text import Text

REAL_SHARE = 0.5
TAUGHT_NEARNESS = 0.68
_PHRASINGS_COMPARED = 2


def is_claimed(rivals: Sequence[Bid], share: float = REAL_SHARE) -> bool:
    """Whether the message is an answer, a command, or a request that is mostly understood."""
    return any(
        bid.score >= share if bid.tier is Tier.REQUEST else bid.tier <= Tier.FREE_TEXT
        for bid in rivals
    )


def nearest_taught(turn: Turn) -> list[str]:
    matches = [match for engine in turn.engines for match in turn.matches(engine.name)]
    matches.sort(key=lambda match: -match.score)
    return [match.phrasing.text for match in matches[:_PHRASINGS_COMPARED]]


def taught_nearness(turn: Turn) -> float:
    """The message's cosine with the nearest thing that the bot was taught."""
    vectors = (remembered_vector(turn.snapshot.encoder, text) for text in nearest_taught(turn))
    return max((float(vector @ turn.vector) for vector in vectors), default=0.0)


def resembles_a_lesson(turn: Turn, rivals: Sequence[Bid]) -> bool:
    """Whether something taught, and close in meaning, is on offer at least as "Did you mean"."""
    is_on_offer = any(bid.tier <= Tier.UNSURE for bid in rivals)
    return is_on_offer and turn.once(taught_nearness) >= TAUGHT_NEARNESS


def was_taught(turn: Turn, words: str) -> bool:
    """Whether these very words occur in a question that the bot was taught."""

    def everything() -> str:
        phrasings = (p for engine in turn.engines for p in engine.phrasings(turn.snapshot))
        return "\n".join(f" {Text(phrasing.text).spaced}" for phrasing in phrasings)

    spaced = Text(words).spaced
    return bool(spaced) and f" {spaced}" in turn.snapshot.remember(was_taught, [ANY], everything)
