"""The dialogue manager: collects bids, lets the winner step, and settles the result."""

from collections.abc import Sequence
from dataclasses import replace

from dialogue import commands, doubt
from dialogue.answers import Reading, read_answer
from dialogue.effects import QueueForReview, find_button
from dialogue.engine import Bid, Cue, Step, Tier
from dialogue.foreign import needs_confirming
from dialogue.messages import Button, Event, Message
from dialogue.moves import MANAGER, Move
from dialogue.questions import Answer
from dialogue.settle import Decision, settle, stamped
from dialogue.side_questions import after_side_answer
from dialogue.state import Frame
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.confidence import Confidence
from language.text import Text

# Below any engine's full score, so that an engine can take a command or an answer for itself.
MANAGER_SCORE = 0.99


def decide(turn: Turn) -> Decision:
    """Pure: the same turn always gives the same decision."""
    if turn.state.is_new_visit(turn.now) and not turn.message.event:
        turn = replace(turn, state=turn.state.after_visit())
    bids: Sequence[Bid] = ()
    button = find_button(turn.message.button, turn.look_up)
    if turn.message.event:
        move = _on_event(turn, turn.message.event)
    elif event := _typed_offer(turn):
        move = _on_event(turn, event)
    elif not turn.message.button:
        turn, bids, move = _on_text(turn)
    elif button and (words := _as_words(turn, button)):
        turn, bids, move = _on_text(replace(turn, message=Message(text=words)))
    else:
        move = _on_button(turn, button)

    return settle(turn, _amended(turn, move), bids)


def _amended(turn: Turn, move: Move) -> Move:
    turn, step = replace(turn, state=move.state), move.step
    for engine in turn.engines:
        step = engine.amend(turn, move.engine, step)
    return replace(move, step=step)


def _step(turn: Turn, engine_name: str, cue: Cue) -> Move:
    engine = next((engine for engine in turn.engines if engine.name == engine_name), None)
    if engine is None:
        return Move(MANAGER, Step(), turn.state.without_frame(engine_name), echo=True)
    frame = turn.state.frame_of(engine_name)
    step = engine.step(turn, cue, frame.data if frame else None)
    if step.then is None:
        return Move(engine_name, step, turn.state, echo=step.is_passing)

    state = turn.state if step.aside else turn.state.without_frame(engine_name)
    if step.memory is not None:
        state = replace(state, memory=state.memory | {engine_name: step.memory})
    move = _step(replace(turn, state=state), step.then.engine, step.then)
    text, effects = paragraphs(step.text, move.step.text), (*step.effects, *move.step.effects)
    offers = move.step.offers if move.step.question else (*move.step.offers, *step.offers)
    return replace(move, step=replace(move.step, text=text, effects=effects, offers=offers))


def _is_held_from(turn: Turn, engine_name: str) -> bool:
    holders = [engine.name for engine in turn.engines if engine.holds(turn)]
    return bool(holders) and engine_name not in holders


def _typed_offer(turn: Turn) -> Event | None:
    if not turn.state.said.offers or turn.slash[0] or turn.message.reply_to:
        return None
    typed = (turn.text.stems, turn.bare_text.stems)
    for offer in turn.state.said.offers:
        if offer.event and turn.text.words and Text(offer.label).stems in typed:
            return None if _is_held_from(turn, offer.event.engine) else offer.event
    return None


def _as_words(turn: Turn, button: Button) -> str:
    """What a button stands for, if it is to be read like a typed message."""
    asker = next((f.engine for f in turn.state.frames if f.asked_in == button.question), "")
    is_held = _is_held_from(turn, button.offer.event.engine if button.offer.event else asker)
    return button.offer.says or (button.label if is_held else "")


def _on_event(turn: Turn, event: Event) -> Move:
    if event.engine != MANAGER:
        return _step(turn, event.engine, event)
    if event.kind == "why":
        return commands.why_button(turn, event.data["turn"], event.data["depth"])
    if event.kind == "more" and event.data["turn"] == turn.state.said.turn:
        return commands.more(turn)
    return _stale(turn)


def _on_button(turn: Turn, button: Button | None) -> Move:
    if button and button.offer.event:
        return _on_event(turn, button.offer.event)
    for frame in turn.state.frames:
        if button and frame.asked_in == button.question:
            return _answer(turn, frame, Reading(button.value, chosen=True))
    return _stale(turn)


def _stale(turn: Turn) -> Move:
    step = Step(turn.say("manager.stale_button"), "stale_button")
    return Move(MANAGER, step, turn.state, echo=True)


def _on_text(turn: Turn) -> tuple[Turn, Sequence[Bid], Move]:
    for engine in turn.engines:
        if noticed := stamped(turn, engine.name, engine.notice(turn)):
            turn = replace(turn, state=replace(turn.state, facts=turn.facts.updated(noticed)))
    reading = _read(turn, turn.state.top) if turn.state.top else None
    if reading is None and _has_left_a_doubt(turn):
        turn = replace(turn, state=turn.state.without_frame(MANAGER))
        reading = _read(turn, turn.state.top) if turn.state.top else None
    bids = _collect_bids(turn, reading)
    return turn, bids, _choose(turn, bids, reading)


def _has_left_a_doubt(turn: Turn) -> bool:
    """A "Did you mean" that is passed over must not hide the question beneath it."""
    return len(turn.state.frames) > 1 and turn.is_asking(MANAGER) and not turn.command


def _read(turn: Turn, frame: Frame) -> Reading | None:
    reading = read_answer(turn, frame.question)
    if (frame.engine, frame.question.key) == (MANAGER, doubt.CLARIFY):
        return doubt.read_clarification(turn, frame.question) or reading
    return reading


def _is_idle(turn: Turn) -> bool:
    """A command with nothing to act on gives way: "cancel it" may be a taught question."""
    if turn.command in ("cancel", "back") and not turn.state.top and not turn.slash[0]:
        return any(match.confidence is Confidence.SURE for match in turn.matches("skills"))
    return turn.command == "more" and not turn.state.said.pages


def _collect_bids(turn: Turn, reading: Reading | None) -> list[Bid]:
    bids = []
    is_label = reading is not None and reading.chosen
    if turn.command and not is_label:
        tier = Tier.SMALL_TALK if _is_idle(turn) else Tier.COMMAND
        bids.append(Bid(tier, turn.command, MANAGER_SCORE, engine=MANAGER))
    if reading:
        tier = Tier.FREE_TEXT if reading.free else Tier.ANSWER
        bids.append(Bid(tier, "answer", MANAGER_SCORE, engine=MANAGER))
    for engine in turn.engines:
        frame = turn.state.frame_of(engine.name)
        offered = engine.bid(turn, frame.data if frame else None)
        bids += [replace(bid, engine=engine.name) for bid in offered]
    for engine in turn.engines:
        bids += [replace(bid, engine=engine.name) for bid in engine.bid_last(turn, bids)]
    return sorted(bids, key=lambda bid: (bid.tier, -bid.score, not turn.is_asking(bid.engine)))


def _choose(turn: Turn, bids: Sequence[Bid], reading: Reading | None) -> Move:
    if not bids or bids[0].tier is Tier.UNKNOWN:
        return doubt.unknown(turn)
    best = bids[0]
    if best.engine == MANAGER:
        if best.source == "answer" and reading and turn.state.top:
            return _answer(turn, turn.state.top, reading)
        return commands.RUN[best.source](turn)
    if best.tier is Tier.UNSURE or doubt.is_near_tie(bids):
        return doubt.clarify(turn, bids)
    if best.tier is Tier.REQUEST and needs_confirming(turn, best):
        return doubt.clarify(turn, [replace(best, label=best.label or turn.text.raw[:200])])
    move = _step(turn, best.engine, best)
    return _with_side_answer(turn, move, best.beside) if best.beside else move


def _with_side_answer(turn: Turn, move: Move, question: str) -> Move:
    """ "Friday, and do you have parking?" is answered as if it were two messages."""
    aside = replace(
        turn,
        engines=[engine for engine in turn.engines if engine.name != move.engine],
        state=replace(turn.state, frames=()),
        message=Message(text=question),
    )
    side = _amended(aside, _choose(aside, _collect_bids(aside, None), None)).step
    return replace(move, step=after_side_answer(aside, side, move.step))


def _answer(turn: Turn, frame: Frame, reading: Reading) -> Move:
    if frame.engine != MANAGER:
        if reading.confirm_as:
            return doubt.confirm(turn, reading)
        return _step(turn, frame.engine, Answer(frame.question.key, reading.value, reading.chosen))
    turn = replace(turn, state=turn.state.without_frame(MANAGER))
    if frame.question.key == doubt.CLARIFY:
        return _clarified(turn, frame, reading)
    if reading.value is True and not reading.free and turn.state.top:
        return _answer(turn, turn.state.top, Reading(frame.data["value"], frame.data["chosen"]))
    return Move(MANAGER, Step(), turn.state, echo=True)


def _clarified(turn: Turn, frame: Frame, reading: Reading) -> Move:
    """Goes on as if the first message had been understood."""
    turn = replace(turn, message=Message(text=frame.data["text"]))
    if reading.value is None:
        return doubt.unknown(turn)
    bid = doubt.stored_bid(frame.data["bids"][reading.value])
    move = _step(turn, bid.engine, bid)
    noted = QueueForReview("clarified", frame.data["text"], bid.source)
    return replace(move, step=replace(move.step, effects=(*move.step.effects, noted)))
