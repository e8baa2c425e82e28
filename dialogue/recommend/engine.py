"""The engine that makes the chat the explainee's interface."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.faults import Fault
from dialogue.messages import Event, Offer
from dialogue.queries.diet import diet_context
from dialogue.reasons import Reason
from dialogue.recommend import hearing, looking_back, protocol, requests
from dialogue.recommend.notes import NAME, Notes, is_last, is_near, notes_of, profile_of
from dialogue.recommend.parts import RecommendSettings
from dialogue.recommend.profiling import profile_lines
from dialogue.recommend.replying import allergy_warning, answer_person, answer_program
from dialogue.recommend.requests import SURE, Heard
from dialogue.recommend.scoring import promoted_keys
from dialogue.settings import Setting
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import paragraphs

PROFILE, ERASE = "profile", "erase_profile"
PROGRAM = "program"
"""The kind of event that carries a program's typed message."""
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
        elif looks_back := looking_back.bid(turn):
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
        if isinstance(cue, Bid) and kind in looking_back.SOURCES:
            return looking_back.step(turn, cue)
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

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """An allergy that comes after a choice must not leave that choice standing."""
        if not hearing.has_new_allergy(turn):
            return step
        warning = allergy_warning(turn, notes_of(turn).session().wishes.chosen)
        return replace(step, text=paragraphs(warning, step.text)) if warning else step

    def verify(self, snapshot: Snapshot) -> Iterator[Fault]:
        for name in snapshot.settings_of(RecommendSettings).promoted:
            if not promoted_keys(snapshot, name):
                yield Fault(Setting.kind, "promoted", f"there is no item {name!r}")


def _hear(turn: Turn) -> Heard | None:
    session, follows = notes_of(turn).session(), is_last(turn)
    is_live = session.is_standing and is_near(turn)
    reaction = hearing.reaction(turn, session, follows) if is_live else None
    if reaction and not isinstance(reaction.message, protocol.Collision | protocol.Disapprove):
        return reaction
    if request := requests.request(turn, session):
        return None if not turn.slash[0] and requests.is_taught(turn) else request
    if follows and session.is_settled:
        return requests.next_course(turn)
    is_stuck = session.state is protocol.NothingLeft and is_near(turn)
    if is_stuck and (follows or turn.hears("recommend.gives_up")):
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
