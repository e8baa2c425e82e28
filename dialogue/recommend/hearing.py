"""Which of the protocol's messages a reaction to an offer is, if any."""

import numpy as np

from dialogue.allergens import ALLERGIES
from dialogue.queries.query import BOUNDS
from dialogue.queries.units import units_of
from dialogue.recommend import protocol
from dialogue.recommend.critiques import MOST_WORDS, read_critique
from dialogue.recommend.requests import GUESSED, Heard, finds
from dialogue.recommend.rules import meeting
from dialogue.recommend.session import Session
from dialogue.recommend.wishes import REFUSING, Critique
from dialogue.turn import Turn
from language.encoder import remembered_vector
from language.polarity import has_negation
from language.scale import scale_of
from language.text import Text

LEAST_LIKENESS = 0.5
_CONTRASTS = (protocol.Comparison, protocol.InvalidAlternative)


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


def why_not(turn: Turn, session: Session) -> Heard | None:
    if asked := turn.hears("recommend.why_not"):
        read = read_critique(turn.snapshot, asked["other"])
        if read.named == (session.offered,):
            return Heard(protocol.Why())
        if "degree" not in read.cues and "other" not in read.cues:
            return Heard(protocol.WhyNot(alternative=asked["other"]))
    if asked := turn.hears("recommend.what_about"):
        named = read_critique(turn.snapshot, asked["other"]).named
        if len(named) == 1:
            is_offer = named[0] == session.offered
            return Heard(protocol.Why() if is_offer else protocol.WhyNot(alternative=named[0]))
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


def takes_it(turn: Turn) -> bool:
    return _is_all(turn, "recommend.accepts", "recommend.agrees", "recommend.courtesy")


def _described_choice(turn: Turn, session: Session) -> str:
    """ "Let's do the fish" takes whichever of the items on the table has fish."""
    said = turn.hears("recommend.takes_described")
    read = read_critique(turn.snapshot, said["sort"]) if said else Critique()
    masks = [meeting(turn.snapshot, wish) for wish in (*read.constraints, *read.likes)]
    other = session.alternative if session.state is protocol.Comparison else ""
    for row in turn.snapshot.items.rows([other, session.offered]) if masks else ():
        if all(mask[row] for mask in masks):
            return turn.snapshot.items.row_keys[row]
    return ""


def _choice(turn: Turn, session: Session, read: Critique, is_last: bool) -> Heard | None:
    """Takes the offer or another item."""
    is_contrast = session.state in _CONTRASTS and bool(session.alternative)
    insists, takes = finds(turn, "recommend.insists"), finds(turn, "recommend.takes")
    takes |= turn.hears("recommend.settles_on") is not None and not _is_question(turn)
    if is_contrast and finds(turn, "recommend.keeps") and not finds(turn, "critiques.does_not"):
        return Heard(protocol.Accept())
    if read.cues & {"against", "degree", "rejects"} and not insists:
        return None
    if described := _described_choice(turn, session):
        return _switch(session) if described != session.offered else Heard(protocol.Accept())
    if read.named and len(set(read.named)) == 1:
        if "negation" in read.cues and not (insists or takes):
            return None
        is_name_alone = "unknown" not in read.cues and is_last and not _is_question(turn)
        if not (insists or takes or is_name_alone) or finds(turn, "recommend.orders"):
            return None
        if read.named[0] == session.offered:
            return Heard(protocol.Accept())
        if is_contrast and read.named[0] == session.alternative:
            return _switch(session)
        return Heard(protocol.WhyNot(alternative=read.named[0]), insists=insists or takes)
    if is_contrast and insists and not read.constraints:
        return _switch(session)
    if takes_it(turn):
        return Heard(protocol.Accept())
    if is_last and _is_all(turn, "recommend.agrees", "recommend.courtesy"):
        return Heard(protocol.Accept())
    return None


def _is_question(turn: Turn) -> bool:
    """One that asks for facts, as against "anything cheaper?"."""
    if finds(turn, "recommend.asks_for_another"):
        return False
    opener = turn.pack.find("recommend.opens_question", turn.bare_text)
    return (opener is not None and opener.start == 0) or finds(turn, "recommend.asks_for_facts")


def has_new_allergy(turn: Turn) -> bool:
    return any(fact.key == ALLERGIES and fact.turn == turn.number for fact in turn.facts.held)


def _is_wish(turn: Turn, read: Critique, is_about_offer: bool) -> bool:
    if _is_question(turn) or finds(turn, "recommend.elsewhere"):
        return False
    tells_allergy = has_new_allergy(turn) or "allergy" in read.cues
    if "rejects" in read.cues or (is_about_offer and tells_allergy):
        return True
    is_marked = read.cues & {"degree", "against", "wants", "likes", "habit", "negation"}
    if read.cues & {"degree", "brief_wish"} or (
        read.says_something and (is_marked or "unknown" not in read.cues)
    ):
        return is_about_offer
    is_vague_wish = read.cues >= {"wants", "thing"} and not finds(turn, "recommend.something_to_do")
    return is_about_offer and ("against" in read.cues or is_vague_wish)


def reaction(turn: Turn, session: Session, is_last: bool) -> Heard | None:
    """To a standing offer. `is_last`: the bot has said nothing else since."""
    if turn.slash[0] not in ("", "why", "cancel") or len(turn.text.words) > MOST_WORDS:
        return None
    if turn.hears("recommend.gives_up") or (is_last and turn.command == "cancel"):
        return None if turn.state.top else Heard(protocol.Cancel(), 1.0)
    if heard := why_not(turn, session) or _why(turn, session, is_last):
        return heard
    if not is_last and turn.hears("recommend.once_more"):
        return None
    listed = turn.hears("recommend.goes_on_refusing") if is_last else None
    if listed and any(wish.test in REFUSING for wish in session.wishes.constraints[-1:]):
        no = turn.pack.data("critiques.no")[0]
        return Heard(protocol.Collision(feature=f"{no} {listed['food']}"))
    row = turn.snapshot.items.row_of.get(session.offered)
    read = read_critique(turn.snapshot, turn.text.raw, row)
    if heard := _choice(turn, session, read, is_last):
        return heard
    is_plain_no = is_last and _is_all(turn, "recommend.refuses", "recommend.courtesy")
    is_about_offer = is_last or turn.state.focus == (session.offered,)
    wants_more = is_about_offer and _is_all(turn, "recommend.asks_for_more", "recommend.courtesy")
    if is_plain_no or wants_more or _is_wish(turn, read, is_about_offer):
        if any(wish.test == "without" for wish in read.constraints) or has_new_allergy(turn):
            return Heard(protocol.Collision(feature=turn.text.raw))
        return Heard(protocol.Disapprove(motivation=turn.text.raw))
    return None


def after_nothing(turn: Turn, session: Session) -> Heard | None:
    """Agrees to relax a constraint, gives up, or wishes for something else."""
    gives_up = turn.command == "cancel" or turn.hears("recommend.gives_up")
    if _is_all(turn, "recommend.asks_for_more", "recommend.courtesy"):
        return Heard(protocol.Query())
    if gives_up or _is_all(turn, "recommend.refuses", "recommend.courtesy", "grammar.opening"):
        return None if turn.state.top else Heard(protocol.Cancel(), 1.0)
    if session.relaxable and _is_all(turn, "recommend.agrees", "recommend.courtesy"):
        return Heard(protocol.Query(relax=session.relaxable[0]))
    read = read_critique(turn.snapshot, turn.text.raw)
    sets_a_limit = not read.leanings and any(wish.test in BOUNDS for wish in read.constraints)
    if session.relaxable and finds(turn, "recommend.relaxes") and not sets_a_limit:
        tags = {unit.tag for unit in units_of(turn.snapshot, turn.text) if unit.tag}
        tags |= {leaning.tag for leaning in read.leanings}
        stems = set(turn.text.stems)
        bound = {str(c.values[0]) for c in session.wishes.constraints if c.tag in tags}
        stems |= {word for value in bound for word in Text(value).stems}
        meant = max(session.relaxable, key=lambda name: len(stems.intersection(Text(name).stems)))
        is_other_wish = read.says_something and stems.isdisjoint(Text(meant).stems)
        if not is_other_wish or any(wish.tag in tags for wish in session.wishes.constraints):
            return Heard(protocol.Query(relax=meant))
        return Heard(protocol.Query())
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
        is_against_it = is_denied and finds(turn, "recommend.points_at_offer")
        return Heard(protocol.Disapprove(), GUESSED) if is_against_it else None
    if meaning == "other":
        return None
    if meaning != "accept":
        return Heard(protocol.Disapprove(motivation=meaning), GUESSED)
    # The encoder hardly tells "sounds good" from "doesn't sound good".
    return Heard(protocol.Disapprove() if is_denied else protocol.Accept(), GUESSED)
