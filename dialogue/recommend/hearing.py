"""Which of the protocol's messages a chat message is, if any."""

from dataclasses import dataclass

import numpy as np

from dialogue.allergens import ALLERGIES
from dialogue.phrasings import Confidence
from dialogue.queries.units import units_of
from dialogue.recommend import protocol
from dialogue.recommend.critiques import MOST_WORDS, read_critique
from dialogue.recommend.explainer import Session
from dialogue.recommend.wishes import Critique
from dialogue.turn import Turn
from language.encoder import remembered_vector
from language.polarity import has_negation
from language.scale import scale_of
from language.text import Text

SURE = 0.95
"""Above the catalogue's reading of the same words, and below an answer taught word for word."""
GUESSED = 0.6
DOUBTFUL = 0.3
LEAST_LIKENESS = 0.5
_CONTRASTS = (protocol.Comparison, protocol.InvalidAlternative)


@dataclass(frozen=True)
class Heard:
    message: protocol.Message
    score: float = SURE
    insists: bool = False
    """A `WhyNot` that is a choice, not a question: "I'll have the lasagne"."""


def _finds(turn: Turn, phrase: str) -> bool:
    return turn.pack.find(phrase, turn.text) is not None


def request(turn: Turn, session: Session) -> Heard | None:
    if turn.slash[0] == "suggest":
        return Heard(protocol.Query(query=turn.slash[1]))
    asks = _finds(turn, "recommend.requests") or turn.hears("recommend.whole_requests")
    if not asks or len(turn.text.words) > MOST_WORDS or _finds(turn, "recommend.no_request"):
        return None
    words = turn.text.raw if _finds(turn, "recommend.requests") else ""
    if words and (company := turn.pack.find("recommend.company", turn.text)):
        ends = ((0, company.start), (company.end, len(turn.text.words)))
        words = " ".join(turn.text.original(*span) for span in ends).strip()
    read = read_critique(turn.snapshot, words)
    is_objection = read.cues & {"other", "rejects", "degree", "against"}
    if session.is_standing and is_objection and not read.categories:
        return Heard(protocol.Disapprove(motivation=words))
    is_tied = read.says_something or read.named or read.cues & {"food", "degree", "allergy"}
    if "unknown" in read.cues and not is_tied and not _is_a_quality(turn, read):
        is_foreign = _finds(turn, "recommend.asks_for_a_thing")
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
    return "thing" in read.cues and not _finds(turn, "recommend.something_to_do")


def _why(turn: Turn, session: Session, is_last: bool) -> Heard | None:
    is_command = is_last and turn.command == "why"
    is_explaining = session.state in (protocol.MoreDetails, protocol.NoMoreDetails)
    is_unclear = is_last and turn.hears("recommend.unclear")
    is_more = is_last and is_explaining and turn.hears("recommend.goes_on")
    if not (is_command or is_unclear or is_more or turn.hears("recommend.why_this")):
        asked = turn.hears("recommend.why_that_item")
        named = read_critique(turn.snapshot, asked["item"]).named if asked else ()
        if named != (session.offered,):
            return None
    return Heard(protocol.UnclearExplanation() if is_explaining else protocol.Why(), 1.0)


def _why_not(turn: Turn, session: Session) -> Heard | None:
    if asked := turn.hears("recommend.why_not"):
        read = read_critique(turn.snapshot, asked["other"])
        if "degree" not in read.cues and "other" not in read.cues:
            return Heard(protocol.WhyNot(alternative=asked["other"]))
    if asked := turn.hears("recommend.what_about"):
        named = read_critique(turn.snapshot, asked["other"]).named
        if len(named) == 1 and named[0] != session.offered:
            return Heard(protocol.WhyNot(alternative=named[0]))
    return None


def _switch(session: Session) -> Heard:
    is_valid = session.state is protocol.Comparison
    return Heard(protocol.PreferAlternative() if is_valid else protocol.OverrideRecommendation())


def _is_all(turn: Turn, phrase: str, *padding: str) -> bool:
    """Whether the message is this phrase, once or more, and nothing else but padding."""
    said, rest = turn.pack.find_all(phrase, turn.text), set(range(len(turn.text.words)))
    for heard in (*said, *(h for name in padding for h in turn.pack.find_all(name, turn.text))):
        rest -= set(range(heard.start, heard.end))
    return bool(said) and not rest


def _choice(turn: Turn, session: Session, read: Critique, is_last: bool) -> Heard | None:
    """Takes the offer or another item."""
    is_contrast = session.state in _CONTRASTS and bool(session.alternative)
    insists, takes = _finds(turn, "recommend.insists"), _finds(turn, "recommend.takes")
    if read.cues & {"against", "degree", "rejects"} and not insists:
        return None
    if read.named and len(set(read.named)) == 1:
        if "negation" in read.cues and not (insists or takes):
            return None
        is_name_alone = "unknown" not in read.cues and is_last and not _is_question(turn)
        if not (insists or takes or is_name_alone) or _finds(turn, "recommend.orders"):
            return None
        if read.named[0] == session.offered:
            return Heard(protocol.Accept())
        if is_contrast and read.named[0] == session.alternative:
            return _switch(session)
        return Heard(protocol.WhyNot(alternative=read.named[0]), insists=insists or takes)
    if is_contrast and insists and not read.constraints:
        return _switch(session)
    padding = ("recommend.agrees", "recommend.courtesy")
    if _is_all(turn, "recommend.accepts", *padding):
        return Heard(protocol.Accept())
    if is_last and _is_all(turn, "recommend.agrees", "recommend.courtesy"):
        return Heard(protocol.Accept())
    return None


def _is_question(turn: Turn) -> bool:
    """One that asks for facts, as against "anything cheaper?"."""
    if _finds(turn, "recommend.asks_for_another"):
        return False
    opener = turn.pack.find("recommend.opens_question", turn.bare_text)
    return (opener is not None and opener.start == 0) or _finds(turn, "recommend.asks_for_facts")


def _has_new_allergy(turn: Turn) -> bool:
    return any(fact.key == ALLERGIES and fact.turn == turn.number for fact in turn.facts.held)


def _is_wish(turn: Turn, read: Critique, is_about_offer: bool) -> bool:
    if _is_question(turn) or _finds(turn, "recommend.elsewhere"):
        return False
    if "rejects" in read.cues or (is_about_offer and _has_new_allergy(turn)):
        return True
    is_marked = read.cues & {"degree", "against", "wants", "likes", "habit", "negation"}
    if "degree" in read.cues or (read.says_something and (is_marked or "unknown" not in read.cues)):
        return is_about_offer
    is_vague_wish = read.cues >= {"wants", "thing"} and not _finds(
        turn, "recommend.something_to_do"
    )
    return is_about_offer and ("against" in read.cues or is_vague_wish)


def reaction(turn: Turn, session: Session, is_last: bool) -> Heard | None:
    """To a standing offer. `is_last`: the bot has said nothing else since."""
    if turn.slash[0] not in ("", "why", "cancel") or len(turn.text.words) > MOST_WORDS:
        return None
    if is_last and (turn.hears("recommend.gives_up") or turn.command == "cancel"):
        return None if turn.state.top else Heard(protocol.Cancel(), 1.0)
    if heard := _why(turn, session, is_last) or _why_not(turn, session):
        return heard
    row = turn.snapshot.items.row_of.get(session.offered)
    read = read_critique(turn.snapshot, turn.text.raw, row)
    if heard := _choice(turn, session, read, is_last):
        return heard
    is_plain_no = is_last and _is_all(turn, "recommend.refuses", "recommend.courtesy")
    is_about_offer = is_last or turn.state.focus == (session.offered,)
    if is_plain_no or _is_wish(turn, read, is_about_offer):
        if any(wish.test == "without" for wish in read.constraints) or _has_new_allergy(turn):
            return Heard(protocol.Collision(feature=turn.text.raw))
        return Heard(protocol.Disapprove(motivation=turn.text.raw))
    return None


def after_nothing(turn: Turn, session: Session) -> Heard | None:
    """Agrees to relax a constraint, gives up, or wishes for something else."""
    if _is_all(turn, "recommend.refuses", "recommend.courtesy") or turn.command == "cancel":
        return None if turn.state.top else Heard(protocol.Cancel(), 1.0)
    if session.relaxable and _is_all(turn, "recommend.agrees", "recommend.courtesy"):
        return Heard(protocol.Query(relax=session.relaxable[0]))
    if session.relaxable and _finds(turn, "recommend.relaxes"):
        tags = {unit.tag for unit in units_of(turn.snapshot, turn.text) if unit.tag}
        stems = set(turn.text.stems)
        bound = {str(c.values[0]) for c in session.wishes.constraints if c.tag in tags}
        stems |= {word for value in bound for word in Text(value).stems}
        meant = max(session.relaxable, key=lambda name: len(stems.intersection(Text(name).stems)))
        return Heard(protocol.Query(relax=meant))
    read = read_critique(turn.snapshot, turn.text.raw)
    if not turn.slash[0] and _is_wish(turn, read, is_about_offer=True):
        return Heard(protocol.Query(query=turn.text.raw))
    return None


def guess(turn: Turn) -> Heard | None:
    """For a reaction that no rule and no other engine can read: the example nearest in meaning."""
    if not turn.text.words or turn.slash[0] or _is_question(turn):
        return None
    encoder, groups = turn.snapshot.encoder, turn.pack.data("recommend.reactions")
    examples = [(words, text) for words, texts in groups.items() for text in texts]
    cosines = np.array([remembered_vector(encoder, text) for _, text in examples]) @ turn.vector
    likeness = scale_of(encoder, "sentence").levelled(cosines)
    meaning = examples[int(likeness.argmax())][0]
    is_denied = has_negation(turn.text, turn.pack)
    if likeness.max() < LEAST_LIKENESS:
        is_against_it = is_denied and _finds(turn, "recommend.points_at_offer")
        return Heard(protocol.Disapprove(), GUESSED) if is_against_it else None
    if meaning == "other":
        return None
    if meaning != "accept":
        return Heard(protocol.Disapprove(motivation=meaning), GUESSED)
    # The encoder hardly tells "sounds good" from "doesn't sound good".
    return Heard(protocol.Disapprove() if is_denied else protocol.Accept(), GUESSED)
