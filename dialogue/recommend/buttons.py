"""The buttons under a reply: the explainee's likeliest next moves."""

from collections.abc import Iterator

from dialogue.commands import person_offer
from dialogue.messages import Event, Offer
from dialogue.recommend import protocol
from dialogue.recommend.degrees import adjectives, tag_for
from dialogue.recommend.notes import NAME
from dialogue.recommend.rules import CHOSEN, REFUSED, wish_text
from dialogue.recommend.session import Session
from dialogue.recommend.wishes import UNRECORDED
from dialogue.turn import Turn

MOST_LABEL = 60
Move = tuple[str, protocol.Message, str]
"""A label's phrase, the message that it sends, and the name or wish in the label."""


def buttons(turn: Turn, session: Session) -> Iterator[Offer]:
    is_stuck = session.state is protocol.NothingLeft
    for phrase, message, words in (_relaxing if is_stuck else _reacting)(turn, session):
        label = turn.say(f"recommend.{phrase}_label", name=words, wish=words)[:MOST_LABEL]
        data = message.as_json() | {"about": [session.offered, session.alternative]}
        yield Offer(label, event=Event(NAME, "tapped", data))
    if is_stuck:
        yield person_offer(turn)


def _relaxing(turn: Turn, session: Session) -> Iterator[Move]:
    phrases = {turn.say(f"recommend.rule_{kind}"): "relax_refusals" for kind in (REFUSED, CHOSEN)}
    needs = (wish for wish in session.wishes.constraints if wish.test == UNRECORDED)
    phrases |= {wish_text(turn.snapshot, wish): "relax_unrecorded" for wish in needs}
    for name in session.relaxable:
        yield phrases.get(name, "relax"), protocol.Query(relax=name), name


def _reacting(turn: Turn, session: Session) -> Iterator[Move]:
    state, row = session.state, turn.snapshot.items.row_of.get(session.offered)
    if not session.is_standing or row is None:
        return
    if state in (protocol.Comparison, protocol.InvalidAlternative):
        yield from _choosing(turn, session)
    else:
        yield "accept", protocol.Accept(), ""
    if state is protocol.Recommendation:
        yield "why", protocol.Why(), ""
    elif state is protocol.MoreDetails and session.explained < len(session.explanations):
        yield "unclear", protocol.UnclearExplanation(), ""
    yield "another", protocol.Disapprove(), ""
    cheaper = turn.pack.data("critiques.idioms")["wants_cheaper"]
    has_price = tag_for(turn.snapshot, adjectives(turn.snapshot)[cheaper], row)
    if state is protocol.Recommendation and has_price:
        yield "cheaper", protocol.Disapprove(motivation=cheaper), ""


def _choosing(turn: Turn, session: Session) -> Iterator[Move]:
    items, is_valid = turn.snapshot.items, session.state is protocol.Comparison
    is_same = session.alternative == session.offered
    if is_valid or not is_same:
        yield "keep", protocol.Accept(), items.names[items.row_of[session.offered]]
    for row in items.rows([session.alternative]):
        if not is_valid:
            yield "override", protocol.OverrideRecommendation(), items.names[row]
        elif not is_same:
            yield "prefer", protocol.PreferAlternative(), items.names[row]
