"""The guest's side of a hand-over, and of a paused bot."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from dialogue.definitions import Json
from dialogue.effects import Effect, Send, TellStaff, Unsend
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Outcome, Role
from dialogue.reasons import Reason
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.polarity import has_negation
from language.text import Text
from teaching.desk import EVERYONE, Action, DeskEngine, attachments_in, written
from teaching.hand_over.effects import GUEST_SIDE as TOPIC
from teaching.hand_over.effects import (
    CallTeam,
    CanReachTeam,
    FindCase,
    IsPaused,
    PassToTeam,
    Stage,
    StopWaiting,
)
from teaching.hand_over.expecting import is_closed, when_to_expect

WAIT_FOR_A_CLAIM = timedelta(minutes=5)
WAIT_FOR_A_REPLY = timedelta(minutes=30)
WAIT_FOR_A_RELEASE = timedelta(hours=4)
PAUSE_NOTICE_EVERY = timedelta(minutes=30)
MOST_REPLIES_REMEMBERED = 10
_TIMER = "hand_over"
_WITH_A_SUBJECT_SCORE = 0.9


def _memory(turn: Turn, **changes: object) -> Json:
    return turn.memory(TOPIC.name) | changes


def _stage(turn: Turn) -> str:
    """Waiting or claimed while the bot keeps silent; otherwise empty."""
    return turn.memory(TOPIC.name).get("stage", "")


def _is_paused(turn: Turn) -> bool:
    return turn.speaker.role is Role.GUEST and turn.look_up(IsPaused())


def _timer(turn: Turn, stage: Stage, wait: timedelta) -> Send:
    return Send(TOPIC.event("timed_out", stage=stage.value), at=turn.now + wait, key=_TIMER)


def _handed_over(turn: Turn, text: str = "", *effects: Effect, **memory: object) -> Step:
    reason = Reason(TOPIC.say(turn, "reason")) if text else None
    return Step(
        text, "person", Outcome.HANDED_OVER, reason, effects=effects, memory=_memory(turn, **memory)
    )


def _take_a_message(turn: Turn, opening: str, *effects: Effect) -> Step:
    phone = turn.snapshot.settings.phone
    text = paragraphs(
        TOPIC.say(turn, opening), TOPIC.say(turn, "or_call", phone=phone) if phone else ""
    )
    question = TOPIC.dictation(
        "message",
        TOPIC.say(turn, "leave_a_message", when=when_to_expect(turn)),
        TOPIC.say(turn, "message_reason"),
        TOPIC.choice(turn, "no_message"),
    )
    return replace(_handed_over(turn, text, *effects, stage=""), question=question)


def ask_for_person(turn: Turn, data: Json) -> Step:
    if turn.speaker.role is not Role.GUEST:
        return Step(TOPIC.say(turn, "you_are_the_team"))
    if _stage(turn):
        return _handed_over(turn, TOPIC.say(turn, f"still_{_stage(turn)}"))
    if is_closed(turn):
        return _take_a_message(turn, "closed")
    if not turn.look_up(CanReachTeam()):
        return _take_a_message(turn, "nobody_here")
    timer = _timer(turn, Stage.WAITING, WAIT_FOR_A_CLAIM)
    call = CallTeam("" if turn.command == "person" else turn.message.text)
    step = _handed_over(turn, TOPIC.say(turn, "calling"), call, timer, stage="waiting")
    return replace(step, offers=(TOPIC.offer(turn, "leave"),))


def keep_message(turn: Turn, data: Json) -> Step:
    if data.get("chosen"):
        return Step(TOPIC.say(turn, "no_message_left"))
    text = TOPIC.say(turn, "message_kept", when=when_to_expect(turn))
    return _handed_over(turn, text, PassToTeam(written(turn)))


def write_back(turn: Turn, data: Json) -> Step:
    text, reason = TOPIC.say(turn, "what_to_pass_on"), TOPIC.say(turn, "message_reason")
    return Step(question=TOPIC.dictation("message", text, reason, TOPIC.choice(turn, "no_message")))


def relay(turn: Turn, data: Json) -> Step:
    effects: list[Effect] = [PassToTeam(written(turn))]
    if turn.memory(TOPIC.name).get("answered") and _stage(turn) == Stage.CLAIMED:
        effects.append(_timer(turn, Stage.CLAIMED, WAIT_FOR_A_REPLY))
    return _handed_over(turn, "", *effects, answered=False)


def while_paused(turn: Turn, data: Json) -> Step:
    told_at, now = turn.memory(TOPIC.name).get("told_of_pause", 0), turn.now.timestamp()
    if turn.slash[0] or turn.message.button:
        return _handed_over(turn, TOPIC.say(turn, "paused"))
    passed = PassToTeam(written(turn))
    if 0 <= now - told_at < PAUSE_NOTICE_EVERY.total_seconds():
        return _handed_over(turn, "", passed)
    text = TOPIC.say(turn, "paused_and_kept", when=when_to_expect(turn))
    return _handed_over(turn, text, passed, told_of_pause=now)


def leave(turn: Turn, data: Json) -> Step:
    case = turn.look_up(FindCase(turn.speaker.conversation))
    effects: list[Effect] = [Unsend(_TIMER)]
    if case and case.stage in (Stage.WAITING, Stage.CLAIMED):
        effects.append(StopWaiting(case.stage, keep=False))
    text = TOPIC.say(turn, "paused" if _is_paused(turn) else "back")
    return Step(text, effects=tuple(effects), memory=_memory(turn, stage=""))


def timed_out(turn: Turn, data: Json) -> Step:
    case = turn.look_up(FindCase(turn.speaker.conversation))
    if case is None or not _stage(turn):
        return Step(aside=True, memory=_memory(turn, stage=""))
    if case.stage != data["stage"]:
        return Step(aside=True)  # the event that tells of the change is on its way
    if case.stage is Stage.CLAIMED and turn.memory(TOPIC.name).get("answered"):
        return Step(effects=(StopWaiting(case.stage, keep=False),), memory=_memory(turn, stage=""))
    return _take_a_message(turn, "nobody_came", StopWaiting(case.stage, keep=True))


def claimed(turn: Turn, data: Json) -> Step:
    text = TOPIC.say(turn, "joined" if data["name"] else "joined_unnamed", name=data["name"])
    timer = _timer(turn, Stage.CLAIMED, WAIT_FOR_A_REPLY)
    step = _handed_over(turn, text, timer, stage="claimed", answered=False)
    return replace(step, offers=(TOPIC.offer(turn, "leave"),))


def replied(turn: Turn, data: Json) -> Step:
    name = data["name"] or TOPIC.say(turn, "the_team")
    replies = [*turn.memory(TOPIC.name).get("replies", ()), turn.number][-MOST_REPLIES_REMEMBERED:]
    is_live = data["live"] and _stage(turn) == Stage.CLAIMED
    return Step(
        TOPIC.say(turn, "live_reply" if is_live else "late_reply", name=name, text=data["text"]),
        "team_reply",
        Outcome.HANDED_OVER,
        Reason(TOPIC.say(turn, "reply_reason")),
        offers=() if is_live else (TOPIC.offer(turn, "write_back"),),
        attachments=attachments_in(data),
        effects=(_timer(turn, Stage.CLAIMED, WAIT_FOR_A_RELEASE),) if is_live else (),
        memory=_memory(turn, replies=replies, answered=True),
    )


def released(turn: Turn, data: Json) -> Step:
    text = TOPIC.say(turn, "released") if _stage(turn) and not _is_paused(turn) else ""
    return Step(text, effects=(Unsend(_TIMER),), memory=_memory(turn, stage=""))


def _asks_for_person(turn: Turn) -> Iterator[Bid]:
    if turn.command == "person":
        yield Bid(Tier.COMMAND, "person")
    elif heard := turn.pack.find("hand_over.asks_for_person", turn.text):
        before = turn.text.original(max(heard.start - 3, 0), heard.start)
        if not has_negation(Text(before), turn.pack) or turn.text.gap_before(heard.start).strip():
            yield Bid(Tier.REQUEST, "person", _WITH_A_SUBJECT_SCORE)


def _wants_the_bot(turn: Turn) -> bool:
    """Once a person has joined, "cancel" is more likely meant for them."""
    if turn.slash in (("start", ""), ("cancel", ""), ("bot", "")):
        return True
    gives_up = _stage(turn) == Stage.WAITING and turn.command == "cancel"
    return gives_up or turn.hears("hand_over.asks_for_bot") is not None


def _bids_in_silence(turn: Turn) -> Iterator[Bid]:
    """Other commands still work: an invitation, or a guest's say over their own data."""
    if _stage(turn) and _wants_the_bot(turn):
        yield Bid(Tier.HAND_OVER, "leave")
    elif turn.slash[0] == "person":
        yield Bid(Tier.HAND_OVER, "person")
    elif _stage(turn):
        if not turn.slash[0]:
            yield Bid(Tier.HAND_OVER, "relay")
    elif turn.command == "person":
        yield Bid(Tier.HAND_OVER, "person")
    elif not turn.is_asking(TOPIC.name) and (not turn.slash[0] or turn.slash == ("start", "")):
        yield Bid(Tier.HAND_OVER, "paused")


class HandOverEngine(DeskEngine):
    name = TOPIC.name
    actions = {
        "person": Action(ask_for_person, EVERYONE),
        "message": Action(keep_message, EVERYONE),
        "write_back": Action(write_back, EVERYONE),
        "relay": Action(relay, EVERYONE),
        "paused": Action(while_paused, EVERYONE),
        "leave": Action(leave, EVERYONE),
        "timed_out": Action(timed_out, EVERYONE),
        "claimed": Action(claimed, EVERYONE),
        "replied": Action(replied, EVERYONE),
        "released": Action(released, EVERYONE),
    }

    def holds(self, turn: Turn) -> bool:
        return (bool(_stage(turn)) and turn.speaker.role is Role.GUEST) or _is_paused(turn)

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        if self.holds(turn):
            yield from _bids_in_silence(turn)
        elif turn.message.reply_to in turn.memory(self.name).get("replies", ()):
            yield Bid(Tier.ANSWER, "message")
        elif turn.is_asking(self.name):
            if turn.slash[0] == "person":
                yield Bid(Tier.COMMAND, "person")
            elif turn.command == "person":
                yield Bid(Tier.COMMAND, "message")
        else:
            yield from _asks_for_person(turn)

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """What interrupts a hand-over, an emergency above all, reaches the team as well."""
        is_typed = turn.message.text and not turn.slash[0]
        if winner == self.name or not is_typed or not self.holds(turn):
            return step
        # The alert becomes the relayed message, so that staff get one, and can reply to it.
        others = [effect for effect in step.effects if not isinstance(effect, TellStaff)]
        urgent = {"urgent": True} if len(others) < len(step.effects) else {}
        return replace(step, effects=(*others, PassToTeam(written(turn) | urgent)))
