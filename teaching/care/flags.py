"""A guest flags a reply as wrong."""

from collections.abc import Iterator

from dialogue.commands import person_offer
from dialogue.definitions import Json
from dialogue.effects import FindTurn
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Role
from dialogue.turn import Turn
from teaching.care import corrections
from teaching.care.effects import READING as TOPIC
from teaching.care.effects import RaiseFlag

_WITH_A_NOTE_SCORE = 0.85
_MENDING_SCORE = 0.998
"""Above a stated fact, which the correction then looks for in the rest of the words."""
MOST_TURNS_BACK = 5


def bids(turn: Turn) -> Iterator[Bid]:
    """Not while a question is open: "that's wrong" may be its answer, or an objection."""
    if not turn.state.said.turn or (turn.state.top and not turn.message.reply_to):
        return
    if turn.hears("reading.says_wrong"):
        yield Bid(Tier.REQUEST, "flag", 0.95)
    elif turn.speaker.role is Role.OWNER and _puts_it_right(turn):
        yield Bid(Tier.REQUEST, "flag", _MENDING_SCORE, data={"is_mended": True})
    elif _opens_with_a_flag(turn):
        yield Bid(Tier.REQUEST, "flag", _WITH_A_NOTE_SCORE, data={"words": turn.message.text})


def _puts_it_right(turn: Turn) -> bool:
    """ "No, say …", "wrong, it's 9.80"."""
    is_an_answer = turn.state.said.engine in ("skills", "catalogue")
    is_told = turn.hears("reading.tells_otherwise")
    is_denied = is_an_answer and "?" not in turn.text.raw and (is_told or _opens_with_a_flag(turn))
    return bool(is_denied or turn.hears("reading.wrong_and_right"))


def _opens_with_a_flag(turn: Turn) -> bool:
    """ "That's wrong, you close at ten", but not "wrong number"."""
    text = turn.bare_text
    heard = turn.pack.find("reading.says_wrong", text)
    if heard is None or heard.start or heard.end == len(text.words):
        return False
    return heard.end > 2 or bool(text.gap_before(heard.end).strip())


def _answer_meant(turn: Turn, data: Json) -> int | None:
    """The quoted reply, or the last one that was more than an acknowledgement of a flag."""
    number = data.get("number") or turn.message.reply_to or turn.state.said.turn
    for earlier in range(number, max(number - MOST_TURNS_BACK, 0), -1):
        past = turn.look_up(FindTurn(earlier))
        if past and past.text and past.reply.text and past.reply.source not in ("flag", "why"):
            return earlier
    return None


def flag(turn: Turn, data: Json) -> Step:
    number = _answer_meant(turn, data)
    if number is None:
        return Step(TOPIC.say(turn, "nothing_to_flag"))
    if turn.speaker.role is Role.OWNER:
        subject = {"conversation": turn.speaker.conversation, "number": number}
        return (corrections.correct if data.get("is_mended") else corrections.ask)(turn, subject)
    effects = (RaiseFlag(number, data.get("words", "")),)
    return Step(TOPIC.say(turn, "flagged"), offers=(person_offer(turn),), effects=effects)
