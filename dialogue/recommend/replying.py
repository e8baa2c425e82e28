"""Runs one of the protocol's messages through the explainer, and makes the reply a step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialogue.allergens import held_allergies
from dialogue.definitions import Json
from dialogue.engine import Step
from dialogue.facts import Fact
from dialogue.messages import Message
from dialogue.queries.describing import is_diet
from dialogue.queries.diet import diet_context, held_diet
from dialogue.queries.query import Constraint
from dialogue.queries.vocabulary import vocabulary
from dialogue.reasons import Reason
from dialogue.recommend import protocol
from dialogue.recommend.buttons import buttons
from dialogue.recommend.critiques import read_critique
from dialogue.recommend.explainer import Explainer
from dialogue.recommend.notes import CHAT, NAME, as_memory, notes_of, profile_of
from dialogue.recommend.rules import allergy_rule, kind_of, meeting
from dialogue.recommend.session import Session
from dialogue.recommend.wishes import AMONG, Situation, merged
from dialogue.state import VISIT_GAP
from dialogue.turn import Turn
from dialogue.wording import paragraphs

CATALOGUE = "catalogue"
"""The source of a reply that lists items."""


def _explainer(turn: Turn, thread: str) -> Explainer:
    allergies, profile = held_allergies(turn.facts), profile_of(turn)
    situation = Situation(turn.snapshot, turn.now, allergies, profile=profile)
    explainer = Explainer(situation, notes_of(turn).session(thread), held_diet(turn))
    if thread == CHAT:
        explainer.follows, explainer.patience = protocol.CHAT_FOLLOWS, VISIT_GAP
        explainer.listed = _listed(turn)
    return explainer


def _listed(turn: Turn) -> tuple[Constraint, ...]:
    """ "Which would you pick?" chooses from the list just shown, and "any tips?" from its kind."""
    said = turn.state.said
    keys = (*turn.state.focus, *(key for page in said.pages for key in page.items))
    if said.source != CATALOGUE or len(keys) < 2 or turn.slash[0]:
        return ()
    points_at_it = turn.pack.find("recommend.points_at_list", turn.text)
    kind = kind_of(turn.snapshot, keys)
    is_whole_kind = bool(kind) and meeting(turn.snapshot, kind[0]).sum() == len(keys)
    if points_at_it and not is_whole_kind:
        return (*kind, Constraint(test=AMONG, values=keys))
    is_bare = not read_critique(turn.snapshot, turn.text.raw).says_something
    return kind if points_at_it or is_bare else ()


def _subject(explainer: Explainer, said: protocol.Message) -> tuple[str, tuple[str, ...]]:
    """The reply's source and items. What it warns against is not among them."""
    session = explainer.session
    key = session.alternative if isinstance(said, protocol.SWITCHES) else session.offered
    if not key or isinstance(said, protocol.Cancel | protocol.Timeout):
        return NAME, ()
    if isinstance(said, protocol.Comparison):
        return key, tuple(dict.fromkeys((key, session.alternative)))
    is_ruled_out = isinstance(said, protocol.InvalidAlternative) and key == session.alternative
    return key, () if explainer.warning or is_ruled_out else (key,)


def _reason(turn: Turn, session: Session, said: protocol.Message) -> Reason:
    if isinstance(said, protocol.NothingLeft | protocol.Cancel | protocol.Timeout):
        return Reason(turn.say("recommend.nothing_reason"))
    if isinstance(said, protocol.SWITCHES):
        return Reason(turn.say("recommend.your_choice_reason"))
    deeper: tuple[Reason, ...] = ()
    for text in reversed(session.explanations):
        deeper = (Reason(text, deeper),)
    return deeper[0]


def _facts(turn: Turn, before: Session, after: Session) -> Iterator[Fact]:
    """The values that are being searched by, as the catalogue's searches leave them."""
    facets = vocabulary(turn.snapshot).facets
    for session in (before, after):
        for wish in session.wishes.constraints:
            if wish.tag in facets and wish.test == "is" and len(wish.values) == 1:
                yield Fact(wish.tag, wish.values[0] if session is after else None)


def _diet(turn: Turn, explainer: Explainer) -> Json:
    """A diet told to this engine holds in the others, and one given up here ends there too."""
    wishes, stated = explainer.session.wishes, explainer.critique.lasting
    new = [
        c for c in stated if c in wishes.constraints and (is_diet(turn.snapshot, c) or not c.tag)
    ]
    kept = [c for c in explainer.diet if c in wishes.constraints or c not in wishes.inherited]
    return diet_context(merged(kept, new))


def _step(turn: Turn, explainer: Explainer, said: protocol.Message, thread: str) -> Step:
    session, notes, unread = explainer.session, notes_of(turn), explainer.critique.unread
    notice = turn.say("recommend.unread", words=turn.pack.join(unread[:3])) if unread else ""
    source, items = _subject(explainer, said)
    return Step(
        paragraphs(notice, explainer.words_for(said)),
        source,
        reason=_reason(turn, session, said),
        offers=tuple(buttons(turn, session)) if thread == CHAT else (),
        offers_why=False,
        items=items,
        facts=tuple(_facts(turn, notes.session(thread), session)),
        context=notes.with_session(thread, session, turn.number).as_context()
        | _diet(turn, explainer),
        memory=as_memory(explainer.situation.profile),
        trace={"recommend": explainer.trace | {"move": said.type}},
        sensitive=bool(explainer.situation.allergies),
    )


def answer_person(turn: Turn, message: protocol.Message, insists: bool = False) -> Step:
    explainer = _explainer(turn, CHAT)
    if insists and (key := getattr(message, "alternative", "")) in explainer.session.offers:
        return return_to(turn, key, takes=True)
    said = explainer.receive(message) or message
    if insists and isinstance(said, protocol.Comparison):
        said = protocol.PreferAlternative()
        explainer.receive(said)
    return _step(turn, explainer, said, CHAT)


def return_to(turn: Turn, key: str, takes: bool) -> Step:
    explainer = _explainer(turn, CHAT)
    said = explainer.return_to(key)
    if takes and isinstance(said, protocol.Recommendation):
        said = protocol.Accept()
        explainer.receive(said)
    return _step(turn, explainer, said, CHAT)


def reopen(turn: Turn, objection: protocol.Message) -> Step:
    explainer = _explainer(turn, CHAT)
    explainer.return_to(explainer.session.offered)
    return _step(turn, explainer, explainer.receive(objection) or objection, CHAT)


def rule_out(turn: Turn, words: str) -> Step:
    explainer = _explainer(turn, CHAT)
    offers, reason = buttons(turn, explainer.session), turn.say("recommend.nothing_reason")
    return Step(explainer.rule_out(words), NAME, reason=Reason(reason), offers=tuple(offers))


def allergy_warning(turn: Turn, keys: Sequence[str]) -> str:
    situation = Situation(turn.snapshot, turn.now, held_allergies(turn.facts))
    rows = turn.snapshot.items.rows(keys)
    if not (situation.allergies and len(rows)):
        return ""
    rule = allergy_rule(situation)
    breaches = " ".join(rule.breach(row) for row in rows if not rule.passes[row])
    return situation.say("warning_allergy", breach=breaches) if breaches else ""


def recall(turn: Turn, explains: bool) -> Step:
    """What was last suggested, or why. The dialogue stays where it is."""
    session, items = notes_of(turn).session(), turn.snapshot.items
    key = session.offered or session.offers[-1]
    text = turn.say("recommend.recalled", name=items.names[items.row_of[key]])
    warning = allergy_warning(turn, [key])
    return Step(
        paragraphs(session.explanations[0] if explains else text, warning),
        key,
        reason=_reason(turn, session, protocol.Why()),
        offers=tuple(buttons(turn, session)) if session.is_standing else (),
        offers_why=False,
        items=() if warning else (key,),
        context=notes_of(turn).with_session(CHAT, session, turn.number).as_context(),
    )


def _noticed(turn: Turn, message: protocol.Message) -> tuple[Fact, ...]:
    """An allergy in a program's words counts as it does in a person's."""
    parts = ("query",) if isinstance(message, protocol.Query) else ("feature", "motivation")
    words = " ".join(getattr(message, part, "") for part in parts).strip()
    heard = replace(turn, message=Message(text=words))
    return tuple(fact for engine in turn.engines if words for fact in engine.notice(heard))


def answer_program(turn: Turn, message: protocol.Message, thread: str) -> Step:
    """The typed reply, or the refusal, is in the trace under "protocol"."""
    facts = _noticed(turn, message)
    turn = replace(turn, state=replace(turn.state, facts=turn.facts.updated(facts)))
    explainer = _explainer(turn, f"#{thread}")
    try:
        reply = explainer.receive(message)
    except protocol.IllegalMove as illegal:
        refusal = {"error": str(illegal), "legal": illegal.legal}
        return Step(str(illegal), NAME, facts=facts, trace={"protocol": refusal})
    step = _step(turn, explainer, reply or message, f"#{thread}")
    result = {
        "message": reply.as_json() if reply else None,
        "legal": protocol.legal_moves(explainer.session.state, protocol.Role.EXPLAINEE),
    }
    return replace(step, facts=(*facts, *step.facts), trace=step.trace | {"protocol": result})
