"""Joins the answer to a side question with the step for the rest of the same message."""

from dataclasses import replace

from dialogue.effects import QueueForReview
from dialogue.engine import Step
from dialogue.messages import Offer, Outcome
from dialogue.turn import Turn
from dialogue.wording import paragraphs

MOST_LABEL_LENGTH = 60


def after_side_answer(aside: Turn, side: Step, step: Step) -> Step:
    """Only one engine can ask or act in a turn, so a side question that must waits on a button."""
    question = aside.message.text
    acts = any(not isinstance(effect, QueueForReview) for effect in side.effects)
    acts |= side.memory is not None and any(offer.event for offer in side.offers)
    if side.question or acts or not side.text:
        later = Offer(question[:MOST_LABEL_LENGTH], says=question)
        side = Step(aside.say("manager.side_question_waits", words=question), offers=(later,))
    elif side.outcome is Outcome.UNKNOWN and not side.source:
        side = replace(side, text=aside.say("manager.side_question_unknown", words=question))
    return replace(
        step,
        text=paragraphs(side.text, step.text),
        offers=(*step.offers, *(offer for offer in side.offers if offer not in step.offers)),
        items=(*side.items, *step.items),
        pages=step.pages or side.pages,
        attachments=(*side.attachments, *step.attachments),
        context=side.context | step.context,
        effects=(*step.effects, *side.effects),
        sensitive=step.sensitive or side.sensitive,
    )
