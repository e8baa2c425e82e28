"""The guard: answers abuse, complaints and sensitive topics with guided replies."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from dialogue.commands import person_offer
from dialogue.definitions import Json
from dialogue.effects import QueueForReview
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.messages import Outcome, Role
from dialogue.reasons import Reason
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.annotations import annotations_of
from dialogue.smalltalk.definitions import SmallTalkSettings
from dialogue.smalltalk.rivals import resembles_a_lesson
from dialogue.smalltalk.stops import is_abusive, is_complaint, is_false_alarm, sensitive_topic
from dialogue.turn import Turn

GUARD = "guard"
PARDON = "pardon"
"""The event that clears a guest's strikes and ends a mute."""
STRIKES_LAST = timedelta(hours=1)
STRIKES_TO_MUTE = 3
# Below a full score, so that an engine whose subject it is can take the message.
SENSITIVE_SCORE = 0.9
# A complaint about a dish is not a search for it. But a question or a task that is well
# understood is carried out, with a person offered beside it.
COMPLAINT_SCORE = 0.92
COMPLAINT_BESIDE_A_TASK = 0.7
_ABOUT_HEALTH = ("medical", "mental_health", "coronavirus")


def _is_before(turn: Turn, deadline: str) -> bool:
    moment = turn.memory(GUARD).get(deadline)
    return bool(moment) and turn.now < datetime.fromisoformat(str(moment))


def _is_muted(turn: Turn) -> bool:
    return _is_before(turn, "muted_until") and turn.speaker.role is Role.GUEST


class GuardEngine(Engine):
    name = GUARD
    family = FAMILY

    def holds(self, turn: Turn) -> bool:
        return _is_muted(turn)

    def bid(self, turn: Turn, frame: Json | None) -> Iterable[Bid]:
        return [Bid(Tier.GUARD, "muted")] if _is_muted(turn) else []

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
        if turn.text.words and not _is_muted(turn):
            stop = _stop(turn, rivals)
            if stop and not is_false_alarm(turn):
                yield stop

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if not isinstance(cue, Bid):
            return Step(source=PARDON, memory={})
        if cue.source == "muted":
            return Step(source="muted", outcome=Outcome.DECLINED)
        if cue.source == "abuse":
            return _answer_abuse(turn)
        if cue.source == "complaint":
            return _answer_complaint(turn)
        return Step(
            turn.say(f"guard.{cue.source}"),
            cue.source,
            Outcome.DECLINED,
            Reason(turn.say("guard.sensitive_reason")),
            trace={"guard": {"stop": "sensitive", "kind": cue.source}},
            sensitive=cue.source in _ABOUT_HEALTH,
        )

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Whoever answers a complaint, the guest is offered a person."""
        is_spoken_to = bool(step.text or step.question) and step.outcome is not Outcome.HANDED_OVER
        if not (is_spoken_to and turn.message.text and turn.speaker.role is Role.GUEST):
            return step
        offer = person_offer(turn)
        if offer in step.offers or not turn.once(is_complaint):
            return step
        return replace(step, offers=(*step.offers, offer))


def _stop(turn: Turn, rivals: Sequence[Bid]) -> Bid | None:
    if is_abusive(turn, rivals):
        return Bid(Tier.GUARD, "abuse")
    if topic := sensitive_topic(turn, rivals):
        return Bid(Tier.GUARD, topic, SENSITIVE_SCORE)
    if turn.once(is_complaint) and turn.speaker.role is Role.GUEST:
        is_awaited = any(bid.tier is Tier.FREE_TEXT for bid in rivals)
        if not is_awaited and not resembles_a_lesson(turn, rivals):
            score = COMPLAINT_BESIDE_A_TASK if _has_a_task(turn, rivals) else COMPLAINT_SCORE
            return Bid(Tier.REQUEST, "complaint", score)
    return None


def _has_a_task(turn: Turn, rivals: Sequence[Bid]) -> bool:
    asked = {bid.engine for bid in rivals if bid.tier is Tier.REQUEST}
    families = {engine.family for engine in turn.engines if engine.name in asked}
    return bool(annotations_of(turn).question or families - {"skills"})


def _answer_abuse(turn: Turn) -> Step:
    strikes = 1 + (turn.memory(GUARD)["strikes"] if _is_before(turn, "strikes_until") else 0)
    memory: Json = {"strikes": strikes, "strikes_until": (turn.now + STRIKES_LAST).isoformat()}
    minutes = turn.snapshot.settings_of(SmallTalkSettings).mute_minutes
    tone = "calm" if strikes == 1 else "firm"
    if strikes >= STRIKES_TO_MUTE and turn.speaker.role is Role.GUEST:
        tone, memory["muted_until"] = "muted", (turn.now + timedelta(minutes=minutes)).isoformat()
    return Step(
        turn.say(f"guard.{tone}", minutes=minutes),
        "abuse",
        Outcome.DECLINED,
        Reason(turn.say("guard.abuse_reason")),
        offers=(person_offer(turn),) if tone == "calm" else (),
        memory=memory,
        trace={"guard": {"stop": "abuse", "kind": tone}},
    )


def _answer_complaint(turn: Turn) -> Step:
    return Step(
        turn.say("guard.complaint"),
        "complaint",
        reason=Reason(turn.say("guard.complaint_reason")),
        offers=(person_offer(turn),),
        offers_why=False,
        effects=(QueueForReview("flagged", turn.message.text, "complaint"),),
    )
