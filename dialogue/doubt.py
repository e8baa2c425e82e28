"""What the manager says when it is not sure: "Did you mean", a confirmation, "I don't know"."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from dialogue.answers import Reading
from dialogue.commands import person_offer
from dialogue.effects import QueueForReview
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Outcome
from dialogue.moves import MANAGER, Move
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.turn import Turn

CLARIFY = "did_you_mean"
CONFIRM = "confirm"
NEAR_TIE = 0.02
MOST_CANDIDATES = 3


def candidates(bids: Sequence[Bid]) -> list[Bid]:
    """The best bid of each of the best few sources."""
    best: dict[tuple[str, str], Bid] = {}
    for bid in bids:
        if bid.engine != MANAGER:
            best.setdefault((bid.engine, bid.source), bid)
    return list(best.values())[:MOST_CANDIDATES]


def is_near_tie(bids: Sequence[Bid]) -> bool:
    top = candidates(bids)[:2]
    if len(top) < 2 or not all(bid.tier is Tier.REQUEST and bid.label for bid in top):
        return False
    is_only_exact = top[0].score == 1 and top[1].score < 1
    return top[0].score - top[1].score < NEAR_TIE and not is_only_exact


def clarify(turn: Turn, bids: Sequence[Bid]) -> Move:
    offered = [bid for bid in candidates(bids) if bid.label and bid.tier is not Tier.UNKNOWN]
    if not offered or (bids[0].tier is Tier.UNSURE and _is_meant_as_an_answer(turn)):
        return unknown(turn)
    if len({bid.label for bid in offered}) < len(offered):
        offered = [replace(b, label=f"{b.label} ({b.source.replace('_', ' ')})") for b in offered]
    if len(offered) == 1:
        text = turn.say("manager.did_you_mean_one", label=offered[0].label.rstrip("?."))
    else:
        labels = "\n".join(f"• {bid.label}" for bid in offered)
        text = turn.say("manager.did_you_mean", labels=labels)
    question = Question(
        CLARIFY,
        text,
        choices=tuple(Choice(place, bid.label) for place, bid in enumerate(offered)),
        reason=Reason(turn.say("manager.did_you_mean_reason")),
        fleeting=True,
    )
    frame = {"text": turn.message.text, "bids": [asdict(bid) for bid in offered]}
    noted = QueueForReview("unsure", turn.message.text)
    step = Step(outcome=Outcome.CLARIFY, question=question, frame=frame, effects=(noted,))
    return Move(MANAGER, step, turn.state)


def read_clarification(turn: Turn, question: Question) -> Reading | None:
    """Beyond naming a choice, a guest can turn all down, or say yes to the only one."""
    if turn.hears("answers.says_no") or turn.hears("manager.none_of_these"):
        return Reading(None)
    if len(question.choices) == 1 and turn.hears("answers.says_yes"):
        return Reading(0, chosen=True)
    return None


def stored_bid(stored: dict) -> Bid:
    return replace(Bid(**stored), tier=Tier.REQUEST)


def confirm(turn: Turn, reading: Reading) -> Move:
    question = Question(
        CONFIRM,
        turn.say("manager.confirm", answer=reading.confirm_as),
        QuestionKind.YES_NO,
        reason=Reason(turn.say("manager.confirm_reason")),
        fleeting=True,
    )
    frame = {"value": reading.value, "chosen": reading.chosen}
    return Move(MANAGER, Step(question=question, frame=frame), turn.state)


def unknown(turn: Turn) -> Move:
    if not turn.message.text.strip():
        step = Step(turn.say("manager.only_text"), outcome=Outcome.UNKNOWN)
        return Move(MANAGER, step, turn.state, echo=True)
    if _is_meant_as_an_answer(turn):
        step = Step(turn.say("manager.not_an_answer"), outcome=Outcome.ASKED)
        return Move(MANAGER, step, turn.state, echo=True)
    step = Step(
        turn.say("manager.unknown"),
        outcome=Outcome.UNKNOWN,
        reason=Reason(turn.say("manager.unknown_reason")),
        offers=(person_offer(turn),),
        effects=(QueueForReview("unknown", turn.message.text),),
    )
    return Move(MANAGER, step, turn.state)


def _is_meant_as_an_answer(turn: Turn) -> bool:
    top = turn.state.top
    is_a_question = "?" in turn.text.raw or turn.hears("manager.a_question")
    return top is not None and not top.question.fleeting and not is_a_question
