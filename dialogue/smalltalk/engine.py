"""The small talk engine: annotate, generate, filter, rank."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialogue.commands import person_offer
from dialogue.definitions import Json
from dialogue.effects import QueueForReview, Unsend
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.messages import Event, Message, Outcome
from dialogue.reasons import Reason
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.annotations import CHAT, annotations_of
from dialogue.smalltalk.candidates import Candidate, Judged
from dialogue.smalltalk.generative import generated_candidates, requests_to_models
from dialogue.smalltalk.generators import NOTHING_ASKED, Context, guided_candidates, passages
from dialogue.smalltalk.ranker import judge
from dialogue.smalltalk.ratings import RATING, is_time_to_ask
from dialogue.smalltalk.rivals import REAL_SHARE, is_claimed
from dialogue.smalltalk.scope import is_for_documents, is_small_talk
from dialogue.turn import Turn
from dialogue.wording import paragraphs

MOST_REMEMBERED = 12
MOST_EXCHANGES = 3
SCORE = 0.9


class SmallTalkEngine(Engine):
    name = CHAT
    family = FAMILY

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
        if not turn.message.text or is_claimed(rivals):
            return
        # "I got a new job" is not a search for a dish called that, though one may be on offer.
        is_contested = any(bid.tier is Tier.REQUEST for bid in rivals)
        tier, score = (Tier.REQUEST, REAL_SHARE) if is_contested else (Tier.SMALL_TALK, SCORE)
        if is_small_talk(turn, rivals):
            yield Bid(tier, annotations_of(turn).purpose.intent or "remark", score)
        elif is_for_documents(turn, rivals):
            yield Bid(tier, "passage", score)

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if isinstance(cue, Event):
            return _on_generated(turn, cue.data)
        context = _context(turn)
        if isinstance(cue, Bid) and cue.source == "passage":
            return _reply(context, judge(context, list(passages(context))))
        if requests := requests_to_models(context):
            return Step(source="generating", effects=requests)
        return _reply(context, judge(context, guided_candidates(context)))

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Every typed turn records what the annotators made of it."""
        if not turn.message.text or turn.slash[0]:
            return step
        return replace(step, trace=step.trace | {"annotations": annotations_of(turn).as_json()})


def _context(turn: Turn) -> Context:
    heard, memory = annotations_of(turn), turn.memory(CHAT)
    ongoing = memory.get("topic", "") if turn.state.said.engine == CHAT else ""
    stays = heard.act in ("statement", "opinion", "topic_switch", "question_back") or heard.referent
    return Context(turn, heard, memory.get("said", []), heard.topic or (ongoing if stays else ""))


def _on_generated(turn: Turn, result: Json) -> Step:
    """From the job or from its timer, whichever is first. A guest who has moved on gets neither."""
    if turn.state.last_spoken > result["turn"]:
        return Step(source="generating")
    context = _context(replace(turn, message=Message(text=result["text"])))
    generated = generated_candidates(context, result.get("results", ()))
    step = _reply(context, judge(context, [*guided_candidates(context), *generated]))
    return replace(step, effects=(*step.effects, Unsend(f"generate {result['turn']}")))


def _labelled(turn: Turn, chosen: Candidate) -> tuple[str, Reason]:
    if chosen.generated:
        label = turn.say("smalltalk.generated_label", model=chosen.generator)
        return paragraphs(chosen.text, label), Reason(turn.say("smalltalk.generated_reason"))
    if chosen.source:
        text = turn.say("documents.quoted", passage=chosen.text, title=chosen.source)
        return text, Reason(turn.say("documents.reason", title=chosen.source))
    return chosen.text, Reason(turn.say("smalltalk.reason"))


def _memory(context: Context, chosen: Candidate) -> Json:
    turn, heard = context.turn, context.heard
    is_chat = not chosen.source and heard.purpose.intent != "disclosure"
    earlier = [] if turn.state.is_new_visit(turn.now) else turn.memory(CHAT).get("exchanges", [])
    return {
        "said": [*context.said, chosen.text][-MOST_REMEMBERED:],
        "exchanges": (earlier + [[turn.text.raw, chosen.text]] * is_chat)[-MOST_EXCHANGES:],
        "topic": chosen.topic,
        "subject": next(iter(heard.entities), heard.referent),
        "invited": chosen.invites,
    }


def _reply(context: Context, judged: Sequence[Judged]) -> Step:
    turn, heard, chosen = context.turn, context.heard, judged[0].candidate
    text, reason = _labelled(turn, chosen)
    step = Step(
        text,
        "generated" if chosen.generated else chosen.generator,
        reason=reason,
        offers_why=bool(chosen.source),
        is_passing=chosen.generator in ("acknowledge", "agree", "decline", "thanks"),
        memory=_memory(context, chosen),
        trace={"generator": chosen.generator, "replies": [entry.as_json() for entry in judged]},
    )
    if heard.purpose.intent == "criticism":
        return replace(step, offers=(person_offer(turn),))
    if heard.act == "closing" and context.may_ask and is_time_to_ask(turn):
        return replace(step, then=Event(RATING, "ask", {"source": step.source}))
    if chosen.generator == NOTHING_ASKED:
        return replace(step, outcome=Outcome.UNKNOWN)
    if heard.act == "command":
        noted = QueueForReview("unknown", turn.message.text)
        return replace(step, outcome=Outcome.UNKNOWN, effects=(noted,))
    return step
