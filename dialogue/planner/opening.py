"""Which plans a message starts."""

from collections.abc import Iterable, Iterator, Sequence

from dialogue.engine import Bid, Tier
from dialogue.phrasings import Confidence
from dialogue.planner.hearing import (
    Found,
    Hearing,
    propositions_of,
    read,
    side_question,
    unexplained,
    without_span,
    words_of_question,
)
from dialogue.planner.library import conjunction
from dialogue.planner.notation import read_goal
from dialogue.planner.operators import Plan
from dialogue.planner.proving import first_proof
from dialogue.planner.run import PLANNER, Run
from dialogue.planner.terms import PlanError, Term, as_json, from_json, signature, struct
from dialogue.turn import Turn
from language.patterns import Heard, compile_pattern

_TIERS = {Confidence.SURE: Tier.REQUEST, Confidence.UNSURE: Tier.UNSURE}
_WHOLE_SCORE = 0.99
_LEAST_SCORE = 0.5
MOST_WORDS = 120


def may_start(turn: Turn, plan: Plan, inputs: Sequence[Term] = ()) -> bool:
    if plan.roles and turn.speaker.role not in plan.roles:
        return False
    outside = [from_json(fact) for fact in turn.memory(PLANNER).get("facts", ())]
    run = Run(turn, inputs=list(inputs), outside_facts=outside)
    try:
        return first_proof(run, conjunction(plan.preconditions), {}) is not None
    except PlanError:
        return False


def _heard(turn: Turn, patterns: Sequence[str]) -> list[Heard]:
    return [heard for each in patterns for heard in compile_pattern(each).find_all(turn.text)]


def opening_bids(turn: Turn) -> Iterator[Bid]:
    plans = turn.snapshot.all(Plan)
    if command := turn.slash[0]:
        for plan in plans.values():
            if plan.command == command:
                yield from _bid(turn, plan, Tier.COMMAND, 1.0, [])
        return
    similar = {match.phrasing.source: match for match in turn.matches(PLANNER)} if plans else {}
    for plan in plans.values() if len(turn.text.words) <= MOST_WORDS else ():
        if plan.roles and turn.speaker.role not in plan.roles:
            continue
        heard, match = _heard(turn, plan.patterns), similar.get(plan.key)
        is_alike = match is not None and match.confidence in _TIERS
        if not (heard or is_alike) or _heard(turn, plan.unless):
            continue
        bids = list(_bid(turn, plan, Tier.REQUEST, None, heard)) if heard else []
        if match and is_alike and not (bids and (bids[0].beside or bids[0].score > match.score)):
            bids += _bid(turn, plan, _TIERS[match.confidence], match.score, [])
        yield from bids


def _read(turn: Turn, plan: Plan, heard: Sequence[Heard]) -> tuple[list[Found], set[int]]:
    """What the plan finds in the message, and the words that are left over."""
    hearing = Hearing(turn, "")
    found = [each for each in read(hearing, map(read_goal, plan.expects)) if not each.guess]
    spans = [hearing.found(None, each.start, each.end) for each in heard]
    return found, unexplained(turn, [*found, *spans])


def _sorts(found: Iterable[Found]) -> set[object]:
    return set(map(signature, propositions_of(found)))


def _apart_from_a_question(
    turn: Turn, plan: Plan, heard: Sequence[Heard], found: Sequence[Found]
) -> tuple[list[Found], set[int], str] | None:
    """ "A table for tomorrow, and are you open on Sunday?" asks for no table on Sunday."""
    spans = [Hearing(turn, "").found(None, each.start, each.end) for each in heard]
    span = side_question(turn, [*found, *spans], [min(spans, key=lambda each: each.start)])
    if not span:
        return None
    rest = without_span(turn, span)
    kept, left = _read(rest, plan, _heard(rest, plan.patterns))
    adds_a_detail = _sorts(each for each in found if each.start in span) - _sorts(kept)
    return None if adds_a_detail else (kept, left, words_of_question(turn, span))


def _bid(
    turn: Turn, plan: Plan, tier: Tier, score: float | None, heard: Sequence[Heard]
) -> Iterator[Bid]:
    """Preconditions see `input(by_pattern)` if one was found, and `input(whole)` if all is read."""
    found, left = _read(turn, plan, heard)
    beside = ""
    if left and heard and (apart := _apart_from_a_question(turn, plan, heard, found)):
        found, left, beside = apart
    inputs = [*propositions_of(found), struct("message", turn.text.raw)]
    inputs += [mark for mark, holds in (("by_pattern", heard), ("whole", not left)) if holds]
    if not may_start(turn, plan, inputs):
        return
    if score is None:
        covered = 1 - len(left) / len(turn.text.words)
        score = _LEAST_SCORE + (_WHOLE_SCORE - _LEAST_SCORE) * covered**2
    if turn.command == "cancel" and heard and not turn.state.top:
        tier, score = Tier.COMMAND, 1.0
    data = {"plan": plan.key, "inputs": as_json(tuple(inputs))}
    yield Bid(tier, plan.key, score, plan.label, data, beside)
