"""Turns the winning step into the reply and the conversation's next state."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from dialogue import doubt
from dialogue.answers import choices_of
from dialogue.commands import more_offer, why_offer
from dialogue.definitions import Json
from dialogue.effects import Effect, Publish, QueueForReview
from dialogue.engine import Bid, Step
from dialogue.facts import Fact
from dialogue.messages import Button, Candidate, Offer, Outcome, Reply
from dialogue.moves import Move
from dialogue.reasons import Reason
from dialogue.state import MOST_STEPS_BACK, Earlier, Frame, Said, State
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import clean

MOST_BUTTONS = 40
MOST_IN_FOCUS = 50
MOST_BIDS_TRACED = 8


@dataclass(frozen=True)
class Decision:
    reply: Reply
    state: State
    reason: Reason | None
    effects: tuple[Effect, ...]
    trace: Json
    sensitive: bool = False
    """The turn holds health facts: it stays out of digests, saved tests and outside generators."""
    forgets: bool = False
    """The state before this turn must not be stored with it."""


def stamped(turn: Turn, engine: str, facts: Iterable[Fact]) -> list[Fact]:
    return [
        fact if fact.turn else replace(fact, engine=engine, turn=turn.number, at=turn.now)
        for fact in facts
    ]


def settle(turn: Turn, move: Move, bids: Sequence[Bid]) -> Decision:
    step = move.step
    state = State() if step.forgets else _with_frames(turn, move)
    facts = state.facts.updated(stamped(turn, move.engine, step.facts))
    asking = _question_to_ask(turn, move, state)
    reason = _reason(turn, step)
    outcome = step.outcome or (Outcome.ASKED if asking and _only_asks(move) else Outcome.ANSWERED)
    is_asking = asking is not None and outcome is Outcome.ASKED
    speaking = asking.engine if asking and is_asking and move.echo else move.engine
    items = turn.snapshot.items
    reply = Reply(
        text=clean(paragraphs(step.text, asking.question.text if asking else "")),
        outcome=outcome,
        engine=next((e.family for e in turn.engines if e.name == speaking), speaking),
        source=asking.question.key if asking and is_asking else step.source,
        version=turn.snapshot.version,
        buttons=move.buttons or _buttons(turn, move, asking),
        candidates=tuple(Candidate(b.source, round(b.score, 3)) for b in doubt.candidates(bids)),
        items=tuple(items.names[row] for row in items.rows(step.items)),
        facts=facts.as_json(),
        attachments=step.attachments,
    )

    is_news = bool(reply.text) and not move.echo
    offers = tuple(offer for offer in step.offers if offer.event)
    said = Said(turn.number, move.engine, step.source, reason, pages=step.pages, offers=offers)
    state = replace(
        state,
        turns=turn.number,
        last_seen=state.last_seen if turn.message.event else turn.now,
        facts=facts.after_consultation(move.engine) if step.concludes else facts,
        focus=step.items[:MOST_IN_FOCUS] or state.focus,
        context=state.context | step.context,
        memory=state.memory if step.memory is None else state.memory | {move.engine: step.memory},
        said=said if is_news else state.said,
        last_spoken=turn.number if reply.text else state.last_spoken,
    )
    trace = {"engine": move.engine, "bids": list(map(_traced, bids[:MOST_BIDS_TRACED]))}
    sensitive = step.sensitive or any(f.sensitive and f.turn == turn.number for f in facts.held)
    return Decision(
        reply, state, reason, _effects(step, sensitive), trace | step.trace, sensitive, step.forgets
    )


def _effects(step: Step, sensitive: bool) -> tuple[Effect, ...]:
    """The review queue feeds digests and taught phrasings, so a health message stays out of it."""
    if not sensitive:
        return step.effects
    return tuple(effect for effect in step.effects if not isinstance(effect, QueueForReview))


def _only_asks(move: Move) -> bool:
    """An answer to a side question stays `answered`, though the open question follows it."""
    return move.step.question is not None or not move.step.text


def _reason(turn: Turn, step: Step) -> Reason | None:
    if step.question is None:
        return step.reason
    return step.question.reason or step.reason or Reason(turn.say("manager.asking_reason"))


def _with_frames(turn: Turn, move: Move) -> State:
    state, step = move.state, move.step
    if move.echo:
        return state
    old = state.frame_of(move.engine)
    is_interim = step.aside and not step.text and not step.question
    if not turn.message.event and not is_interim:
        kept = (f for f in state.frames if not f.question.fleeting or (f is old and step.aside))
        state = replace(state, frames=tuple(kept))
    if step.question is None:
        return state if step.aside else state.without_frame(move.engine)

    earlier = old.earlier if old else ()
    if old and (old.data, old.question.key) != (step.frame, step.question.key):
        undo = tuple(
            state.facts.get(fact.key, fact.subject) or replace(fact, value=None)
            for fact in step.facts
        )
        earlier = (*earlier, Earlier(old.data, old.question, undo))[-MOST_STEPS_BACK:]
    if any(isinstance(effect, Publish) for effect in step.effects):
        earlier = ()  # "back" cannot unpublish
    return state.with_frame(Frame(move.engine, step.frame, step.question, turn.number, earlier))


def _question_to_ask(turn: Turn, move: Move, state: State) -> Frame | None:
    """The step's own question, or the open one that comes back after a side question."""
    if move.step.question:
        return state.top
    stays_quiet = move.step.outcome in (Outcome.HANDED_OVER, Outcome.DECLINED)
    is_silent = not move.step.text and not move.echo
    if turn.message.event or stays_quiet or is_silent or not move.reasks:
        return None
    return state.top


def _buttons(turn: Turn, move: Move, asking: Frame | None) -> tuple[Button, ...]:
    step = move.step
    offers = list(step.offers)
    if step.pages:
        offers.insert(0, more_offer(turn, turn.number))
    is_explained = step.reason and step.text and step.offers_why
    if is_explained and not asking and step.outcome in (None, Outcome.ANSWERED):
        offers.append(why_offer(turn, turn.number))
    buttons = [Button("", offer) for offer in offers]
    if asking:
        choices = choices_of(asking.question, turn.pack)
        buttons[:0] = [Button("", Offer(c.label), asking.asked_in, c.value) for c in choices]
    return tuple(
        replace(button, id=f"{turn.number}.{place}")
        for place, button in enumerate(buttons[:MOST_BUTTONS])
    )


def _traced(bid: Bid) -> Json:
    return {
        "engine": bid.engine,
        "source": bid.source,
        "tier": bid.tier.name.lower(),
        "score": round(bid.score, 3),
        "label": bid.label,
    }
