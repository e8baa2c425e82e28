"""What the rest of the bot makes of a message. The guard and small talk give way to that."""

from collections.abc import Sequence

from dialogue.engine import Bid, Tier
from dialogue.phrasings import rank_phrasings
from dialogue.snapshot import ANY
from dialogue.turn import Turn
from language.encoder import remembered_vector
from language.text import Text

REAL_SHARE = 0.5
TAUGHT_NEARNESS = 0.68
LIKELY = 0.5
_PHRASINGS_COMPARED = 2


def is_claimed(rivals: Sequence[Bid], share: float = REAL_SHARE) -> bool:
    """Whether the message is an answer, a command, or a request that is mostly understood."""
    return any(
        bid.score >= share if bid.tier is Tier.REQUEST else bid.tier <= Tier.FREE_TEXT
        for bid in rivals
    )


def nearest_taught(turn: Turn) -> list[str]:
    return [match.phrasing.text for match in turn.once(rank_phrasings)[:_PHRASINGS_COMPARED]]


def taught_nearness(turn: Turn) -> float:
    """The message's cosine with the nearest thing that the bot was taught."""
    vectors = (remembered_vector(turn.snapshot.encoder, text) for text in nearest_taught(turn))
    return max((float(vector @ turn.vector) for vector in vectors), default=0.0)


def resembles_a_lesson(turn: Turn, rivals: Sequence[Bid]) -> bool:
    """Whether something taught is on offer at least as "Did you mean", and likely or close."""
    if not any(bid.tier <= Tier.UNSURE for bid in rivals):
        return False
    is_likely = any(match.score >= LIKELY for match in turn.once(rank_phrasings))
    return is_likely or turn.once(taught_nearness) >= TAUGHT_NEARNESS


def was_taught(turn: Turn, words: str) -> bool:
    """Whether these very words occur in a question that the bot was taught."""

    def everything() -> str:
        phrasings = (p for engine in turn.engines for p in engine.phrasings(turn.snapshot))
        return "\n".join(f" {Text(phrasing.text).spaced}" for phrasing in phrasings)

    spaced = Text(words).spaced
    return bool(spaced) and f" {spaced}" in turn.snapshot.remember(was_taught, [ANY], everything)
