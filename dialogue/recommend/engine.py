"""The engine that makes the chat the explainee's interface."""

from collections.abc import Iterator, Sequence

from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.faults import Fault
from dialogue.messages import Event, Offer
from dialogue.moves import MANAGER
from dialogue.queries.diet import diet_context
from dialogue.reasons import Reason
from dialogue.recommend import hearing, protocol, requests
from dialogue.recommend.notes import NAME, Notes, notes_of, profile_of
from dialogue.recommend.parts import RecommendSettings
from dialogue.recommend.profiling import profile_lines
from dialogue.recommend.replying import answer_person, answer_program, recall, return_to, rule_out
from dialogue.recommend.requests import SURE, Heard
from dialogue.recommend.scoring import promoted_keys
from dialogue.settings import Setting
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn

PROFILE, ERASE = "profile", "erase_profile"
RECALL, RETURN, RULE_OUT = "recall_offer", "earlier_offer", "rule_out"
PROGRAM = "program"
"""The kind of event that carries a program's typed message."""
MOST_TURNS_ASIDE = 5
LEAST_RIVAL = 0.5


class RecommendEngine(Engine):
    name = family = NAME

    def starters(self, turn: Turn) -> Iterator[Offer]:
        if turn.snapshot.items:
            yield Offer(turn.say("recommend.starter_label"), says="/suggest")

    def menu_commands(self, snapshot: Snapshot) -> Iterator[MenuCommand]:
        for name in ("suggest", PROFILE) if snapshot.items else ():
            yield MenuCommand(name, snapshot.pack.say(f"recommend.{name}_command"))

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        if not turn.snapshot.items and not turn.memory(NAME):
            return
        if turn.hears("recommend.erases_profile"):
            yield Bid(Tier.REQUEST, ERASE, SURE)
        elif turn.slash[0] == PROFILE or turn.hears("recommend.asks_for_profile"):
            yield Bid(Tier.REQUEST, PROFILE, SURE)
        elif looks_back := _looking_back(turn):
            yield looks_back
        elif turn.snapshot.items and (heard := _hear(turn)):
            yield _bid(turn, heard)

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
        is_taken = any(bid.tier <= Tier.REQUEST and bid.score >= LEAST_RIVAL for bid in rivals)
        if is_taken or not turn.snapshot.items:
            return
        if turn.state.said.engine == NAME and notes_of(turn).session().is_standing:
            heard = hearing.guess(turn)
        else:
            heard = None if turn.state.top else requests.vague_request(turn)
        if heard:
            yield _bid(turn, heard)

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        assert isinstance(cue, Bid | Event)
        kind = cue.kind if isinstance(cue, Event) else cue.source
        if kind in (PROFILE, ERASE):
            return _profile(turn) if kind == PROFILE else _erase(turn)
        if kind == RECALL:
            return recall(turn, cue.data["explains"])
        if kind == RULE_OUT:
            return rule_out(turn, cue.data["alternative"])
        if kind == RETURN:
            return return_to(turn, cue.data["item"], cue.data["takes"])
        message = protocol.read_message(cue.data)
        if kind == PROGRAM:
            return answer_program(turn, message, cue.data["thread"])
        session = notes_of(turn).session()
        about = cue.data.get("about", [session.offered, session.alternative])
        is_switch = isinstance(message, protocol.SWITCHES)
        is_current = about[0] == session.offered and (
            about[1] == session.alternative or not is_switch
        )
        legal = protocol.legal_moves(session.state, protocol.Role.EXPLAINEE, protocol.CHAT_FOLLOWS)
        if not is_current or message.type not in legal:
            again = Offer(turn.say("recommend.starter_label"), says="/suggest")
            return Step(turn.say("recommend.stale"), NAME, offers=(again,))
        return answer_person(turn, message, cue.data.get("insists", False))

    def verify(self, snapshot: Snapshot) -> Iterator[Fault]:
        for name in snapshot.settings_of(RecommendSettings).promoted:
            if not promoted_keys(snapshot, name):
                yield Fault(Setting.kind, "promoted", f"there is no item {name!r}")


def _is_last(turn: Turn) -> bool:
    """Whether the bot has said nothing since, but for one "I don't know"."""
    said = turn.state.said
    is_shrug = (said.engine, said.source) == (MANAGER, "") and turn.command != "why"
    return said.engine == NAME or (is_shrug and said.turn == notes_of(turn).turn + 1)


def _is_near(turn: Turn) -> bool:
    is_recent = turn.number - notes_of(turn).turn <= MOST_TURNS_ASIDE
    return turn.state.said.engine == NAME or (is_recent and not turn.state.top)


def _looking_back(turn: Turn) -> Bid | None:
    """For the moves that the protocol has no message for."""
    session = notes_of(turn).session()
    is_stuck = session.state is protocol.NothingLeft and _is_near(turn)
    if is_stuck and (asked := hearing.why_not(turn, session)):
        return Bid(Tier.REQUEST, RULE_OUT, SURE, data=asked.message.as_json())
    latest = session.offered or "".join(session.offers[-1:])
    if latest not in turn.snapshot.items or turn.slash[0] not in ("", "back"):
        return None
    is_live = session.is_standing and _is_near(turn)
    asks_why = not is_live and turn.hears("recommend.why_suggested")
    if asks_why or turn.hears("recommend.recalls"):
        return Bid(Tier.REQUEST, RECALL, 1.0, data={"explains": bool(asks_why)})
    is_about_offers = turn.state.said.engine == NAME or turn.state.focus == (latest,)
    if not (_is_near(turn) and is_about_offers):
        return None
    if is_stuck and hearing.takes_it(turn):
        return Bid(Tier.REQUEST, RETURN, 1.0, data={"item": latest, "takes": True})
    if key := requests.earlier_offer(turn, session):
        takes = not turn.command and not requests.finds(turn, "recommend.only_looks")
        tier = Tier.COMMAND if turn.command else Tier.REQUEST
        return Bid(tier, RETURN, 1.0, data={"item": key, "takes": takes})
    return None


def _hear(turn: Turn) -> Heard | None:
    session, is_last = notes_of(turn).session(), _is_last(turn)
    is_near = _is_near(turn)
    reaction = hearing.reaction(turn, session, is_last) if session.is_standing and is_near else None
    if reaction and not isinstance(reaction.message, protocol.Collision | protocol.Disapprove):
        return reaction
    if request := requests.request(turn, session):
        return None if not turn.slash[0] and requests.is_taught(turn) else request
    if is_last and session.is_settled:
        return requests.next_course(turn)
    is_dropped = is_near and turn.hears("recommend.gives_up")
    if (is_last or is_dropped) and session.state is protocol.NothingLeft:
        return hearing.after_nothing(turn, session)
    return reaction


def _bid(turn: Turn, heard: Heard) -> Bid:
    data = heard.message.as_json() | {"insists": heard.insists}
    if heard.score == requests.DOUBTFUL:
        return Bid(Tier.UNSURE, NAME, heard.score, turn.say("recommend.starter_label"), data)
    tier = Tier.COMMAND if turn.command in ("why", "cancel") else Tier.REQUEST
    return Bid(tier, NAME, heard.score, data=data)


def _profile(turn: Turn) -> Step:
    if not turn.speaker.private:
        return Step(turn.say("privacy.in_private"), PROFILE)
    lines = list(profile_lines(turn.snapshot, profile_of(turn)))
    trace = {"protocol": {"profile": lines}}
    if not lines:
        return Step(turn.say("recommend.profile_empty"), PROFILE, trace=trace)
    return Step(
        turn.say("recommend.profile", lines="\n".join(f"• {line}" for line in lines)),
        PROFILE,
        reason=Reason(turn.say("recommend.profile_reason")),
        offers=(Offer(turn.say("recommend.erase_label"), event=Event(NAME, ERASE)),),
        trace=trace,
    )


def _erase(turn: Turn) -> Step:
    return Step(
        turn.say("recommend.profile_erased"),
        ERASE,
        memory={},
        context=Notes().as_context() | diet_context(()),
        trace={"protocol": {"profile": []}},
    )
