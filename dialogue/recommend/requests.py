"""Whether a chat message asks for a suggestion."""

from dataclasses import dataclass

from dialogue.contents import is_food
from dialogue.phrasings import Confidence
from dialogue.recommend import protocol
from dialogue.recommend.critiques import MOST_WORDS, read_critique
from dialogue.recommend.session import Session
from dialogue.recommend.wishes import Critique
from dialogue.turn import Turn
from language.text import Text

SURE = 0.95
"""Above the catalogue's reading of the same words, and below an answer taught word for word."""
GUESSED = 0.6
DOUBTFUL = 0.3


@dataclass(frozen=True)
class Heard:
    message: protocol.Message
    score: float = SURE
    insists: bool = False
    """A `WhyNot` that is a choice, not a question: "I'll have the lasagne"."""


def finds(turn: Turn, phrase: str) -> bool:
    return turn.pack.find(phrase, turn.text) is not None


def request(turn: Turn, session: Session) -> Heard | None:
    if turn.slash[0] == "suggest":
        return Heard(protocol.Query(query=turn.slash[1]))
    asks = finds(turn, "recommend.requests") or turn.hears("recommend.whole_requests")
    if not asks or len(turn.text.words) > MOST_WORDS or finds(turn, "recommend.no_request"):
        return None
    words = turn.text.raw if finds(turn, "recommend.requests") else ""
    if words and (company := turn.pack.find("recommend.company", turn.text)):
        ends = ((0, company.start), (company.end, len(turn.text.words)))
        words = " ".join(turn.text.original(*span) for span in ends).strip()
    words = _first_course(turn, words)
    read = read_critique(turn.snapshot, words)
    is_objection = read.cues & {"other", "rejects", "degree", "against"}
    if session.is_standing and is_objection and not read.categories:
        return Heard(protocol.Disapprove(motivation=words))
    is_tied = read.says_something or read.named or read.cues & {"food", "degree", "allergy"}
    if "unknown" in read.cues and not is_tied and not _is_a_quality(turn, read):
        is_foreign = finds(turn, "recommend.asks_for_a_thing")
        return None if is_foreign else Heard(protocol.Query(query=words), DOUBTFUL)
    return Heard(protocol.Query(query=words))


def is_taught(turn: Turn) -> bool:
    """Whether the owner has an answer of their own to this request."""
    sure = (
        Text(m.phrasing.text) for m in turn.matches("skills") if m.confidence is Confidence.SURE
    )
    return any(
        turn.pack.find("recommend.requests", text)
        or turn.pack.match("recommend.whole_requests", text)
        for text in sure
    )


def _is_a_quality(turn: Turn, read: Critique) -> bool:
    """ "Something comforting" is about the catalogue; "a good film" may not be."""
    return "thing" in read.cues and not finds(turn, "recommend.something_to_do")


def vague_request(turn: Turn) -> Heard | None:
    """ "I want something healthy", which no search of the catalogue can answer."""
    if turn.hears("recommend.appetite") and is_food(turn.snapshot):
        return Heard(protocol.Query(), GUESSED)
    if not turn.hears("recommend.vague_request"):
        return None
    read = read_critique(turn.snapshot, turn.text.raw)
    is_clear = read.says_something and not read.unread
    return Heard(protocol.Query(query=turn.text.raw), GUESSED) if is_clear else None


def _first_course(turn: Turn, words: str) -> str:
    """Of "a light starter and a hearty main", the starter: one item is offered at a time."""
    text = Text(words)
    for heard in turn.pack.find_all("recommend.joins_courses", text):
        sides = (text.original(0, heard.start), text.original(heard.end, len(text.words)))
        if all(read_critique(turn.snapshot, side).categories for side in sides):
            return sides[0]
    return words


def next_course(turn: Turn) -> Heard | None:
    """ "And for pudding?", once something has been chosen."""
    asked = turn.hears("recommend.next_course")
    read = read_critique(turn.snapshot, asked["course"]) if asked else Critique()
    if asked and read.categories and not read.named and "unknown" not in read.cues:
        return Heard(protocol.Query(query=asked["course"]))
    return None
