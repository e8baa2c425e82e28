"""The chat's moves that the protocol has no message for: recalling an offer, or going back."""

from dialogue.engine import Bid, Step, Tier
from dialogue.recommend import hearing, protocol, replying
from dialogue.recommend.notes import NAME, is_near, notes_of
from dialogue.recommend.requests import SURE, finds
from dialogue.recommend.session import Session
from dialogue.turn import Turn
from language.quantities import ordinals_in
from language.text import Text

SOURCES = ("recall_offer", "earlier_offer", "rule_out", "second_thoughts")
RECALL, RETURN, RULE_OUT, REOPEN = SOURCES


def bid(turn: Turn) -> Bid | None:
    session = notes_of(turn).session()
    is_stuck = session.state is protocol.NothingLeft and is_near(turn)
    if is_stuck and (asked := hearing.why_not(turn, session)):
        return Bid(Tier.REQUEST, RULE_OUT, SURE, data=asked.message.as_json())
    latest = session.offered or "".join(session.offers[-1:])
    if latest not in turn.snapshot.items or turn.slash[0] not in ("", "back"):
        return None
    is_live = session.is_standing and is_near(turn)
    asks_why = not is_live and turn.hears("recommend.why_suggested")
    if asks_why or turn.hears("recommend.recalls"):
        return Bid(Tier.REQUEST, RECALL, 1.0, data={"explains": bool(asks_why)})
    is_about_offers = turn.state.said.engine == NAME or turn.state.focus == (latest,)
    if not (is_near(turn) and is_about_offers):
        return None
    if is_stuck and hearing.takes_it(turn):
        return Bid(Tier.REQUEST, RETURN, 1.0, data={"item": latest, "takes": True})
    if key := _earlier_offer(turn, session):
        takes = not turn.command and not finds(turn, "recommend.only_looks")
        tier = Tier.COMMAND if turn.command else Tier.REQUEST
        return Bid(tier, RETURN, 1.0, data={"item": key, "takes": takes})
    return _second_thoughts(turn, session)


def _second_thoughts(turn: Turn, session: Session) -> Bid | None:
    """ "Actually, that's too pricey", said of an item that was just accepted."""
    if session.state is not protocol.Accept or not finds(turn, "recommend.second_thoughts"):
        return None
    standing = session.but(last_type=protocol.Recommendation.__name__)
    heard = hearing.reaction(turn, standing, is_last=True)
    if heard and isinstance(heard.message, protocol.Collision | protocol.Disapprove):
        return Bid(Tier.REQUEST, REOPEN, SURE, data=heard.message.as_json())
    return None


def _earlier_offer(turn: Turn, session: Session) -> str:
    """The key of "the first one" or "the one before", among this query's offers."""
    offers = [key for key in session.offers if key in turn.snapshot.items]
    if not offers:
        return ""
    is_back = turn.command == "back" and not turn.state.top
    if is_back or turn.hears("recommend.previous_offer"):
        if not session.is_standing or session.offered not in offers:
            return session.offered if session.offered in offers else offers[-1]
        place = offers.index(session.offered)
        return offers[place - 1] if place else ""
    counted = turn.hears("recommend.counted_offer") if len(offers) > 1 else None
    places = ordinals_in(Text(counted["place"]), turn.pack) if counted else []
    is_offer = len(places) == 1 and 1 <= places[0].value <= len(offers)
    return offers[int(places[0].value) - 1] if is_offer else ""


def step(turn: Turn, won: Bid) -> Step:
    if won.source == RECALL:
        return replying.recall(turn, won.data["explains"])
    if won.source == REOPEN:
        return replying.reopen(turn, protocol.read_message(won.data))
    if won.source == RULE_OUT:
        return replying.rule_out(turn, won.data["alternative"])
    return replying.return_to(turn, won.data["item"], won.data["takes"])
