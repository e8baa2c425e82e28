"""The small talk engine: annotate, generate, filter, rank."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialogue.commands import person_offer
from dialogue.definitions import Json
from dialogue.effects import QueueForReview
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.messages import Outcome
from dialogue.reasons import Reason
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.annotations import CHAT, annotations_of
from dialogue.smalltalk.candidates import Judged
from dialogue.smalltalk.generators import Context, guided_candidates
from dialogue.smalltalk.ranker import judge
from dialogue.smalltalk.scope import is_small_talk
from dialogue.turn import Turn

MOST_REMEMBERED = 12
SCORE = 0.9


class SmallTalkEngine(Engine):
    name = CHAT
    family = FAMILY

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
        is_taken = any(bid.tier < Tier.SMALL_TALK for bid in rivals)
        if turn.message.text and not is_taken and is_small_talk(turn, rivals):
            yield Bid(Tier.SMALL_TALK, annotations_of(turn).purpose.intent or "remark", SCORE)

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        context = _context(turn)
        return _reply(context, judge(context, guided_candidates(context)))

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Every typed turn records what the annotators made of it."""
        if not turn.message.text or turn.slash[0]:
            return step
        return replace(step, trace=step.trace | {"annotations": annotations_of(turn).as_json()})


def _context(turn: Turn) -> Context:
    heard, memory = annotations_of(turn), turn.memory(CHAT)
    ongoing = memory.get("topic", "") if turn.state.said.engine == CHAT else ""
    stays = heard.act in ("statement", "opinion", "topic_switch") or heard.referent
    return Context(turn, heard, memory.get("said", []), heard.topic or (ongoing if stays else ""))


def _reply(context: Context, judged: Sequence[Judged]) -> Step:
    turn, heard, chosen = context.turn, context.heard, judged[0].candidate
    step = Step(
        chosen.text,
        chosen.generator,
        reason=Reason(turn.say("smalltalk.reason")),
        offers_why=False,
        memory={
            "said": [*context.said, chosen.text][-MOST_REMEMBERED:],
            "topic": chosen.topic,
            "subject": next(iter(heard.entities), heard.referent),
            "invited": chosen.invites,
        },
        trace={"generator": chosen.generator, "replies": [entry.as_json() for entry in judged]},
    )
    if heard.purpose.intent == "criticism":
        return replace(step, offers=(person_offer(turn),))
    if heard.act == "command":
        noted = QueueForReview("unknown", turn.message.text)
        return replace(step, outcome=Outcome.UNKNOWN, effects=(noted,))
    return step
