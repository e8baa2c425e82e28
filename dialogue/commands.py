"""The commands that work in every engine: why, cancel, back, repeat, help, more and start."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dialogue.effects import FindTurn, QueueForReview
from dialogue.engine import MenuCommand, Step
from dialogue.facts import Fact
from dialogue.messages import Event, Offer
from dialogue.moves import MANAGER, Move
from dialogue.reasons import Reason, explain
from dialogue.slots import SLOT
from dialogue.snapshot import Snapshot
from dialogue.state import Frame, Said, State
from dialogue.turn import Turn
from dialogue.wording import paragraphs

MOST_STARTERS = 6
MOST_EXAMPLES = 3


def _echo(turn: Turn, source: str, phrase: str, state: State | None = None) -> Move:
    return Move(MANAGER, Step(turn.say(phrase), source), state or turn.state, echo=True)


def why_offer(turn: Turn, of_turn: int, depth: int = 0) -> Offer:
    label = turn.say("manager.deeper_label" if depth else "manager.why_label")
    return Offer(label, event=Event(MANAGER, "why", {"turn": of_turn, "depth": depth}))


def more_offer(turn: Turn, of_turn: int) -> Offer:
    return Offer(turn.say("manager.more_label"), event=Event(MANAGER, "more", {"turn": of_turn}))


def person_offer(turn: Turn) -> Offer:
    return Offer(turn.say("manager.person_label"), says="/person")


def _tell_reason(turn: Turn, said: Said) -> Move:
    if said.reason is None:
        return _echo(
            turn, "why", "manager.no_reason" if said.turn else "manager.nothing_to_explain"
        )
    text = explain(said.reason, said.explained)
    if not text:
        return _echo(turn, "why", "manager.no_more_detail")
    said = replace(said, explained=said.explained + 1)
    goes_deeper = explain(said.reason, said.explained) if said.reason else ""
    offers = (why_offer(turn, said.turn, said.explained),) if goes_deeper else ()
    return Move(
        MANAGER, Step(text, "why", offers=offers), replace(turn.state, said=said), echo=True
    )


def why(turn: Turn) -> Move:
    top, said = turn.state.top, turn.state.said
    if (
        top
        and said.turn != top.asked_in
        and turn.pack.find("commands.about_the_question", turn.text)
    ):
        reason = top.question.reason or Reason(turn.say("manager.asking_reason"))
        said = Said(top.asked_in, top.engine, top.question.key, reason)
    return _tell_reason(turn, said)


def why_button(turn: Turn, of_turn: int, depth: int) -> Move:
    """The button explains the reply that it hangs under, however old."""
    said = turn.state.said
    if said.turn != of_turn:
        past = turn.look_up(FindTurn(of_turn))
        said = Said(of_turn, MANAGER, "why", past.reason if past else None)
    return _tell_reason(turn, replace(said, explained=depth))


def cancel(turn: Turn) -> Move:
    top = turn.state.top
    if top is None:
        return _echo(turn, "cancel", "manager.nothing_to_cancel")
    state = turn.state.without_frame(top.engine)
    state = replace(state, facts=state.facts.after_consultation(top.engine), said=Said())
    return _echo(turn, "cancel", "manager.cancelled", state)


def back(turn: Turn) -> Move:
    top = turn.state.top
    if top is None or not top.earlier:
        return _echo(turn, "back", "manager.nothing_to_go_back_to")
    last = top.earlier[-1]
    frame = Frame(top.engine, last.data, last.question, turn.number, top.earlier[:-1])
    said = Said(turn.number, top.engine, last.question.key, last.question.reason)
    state = replace(turn.state.with_frame(frame), facts=turn.facts.updated(last.undo), said=said)
    return Move(MANAGER, Step(_restored(turn, last.undo), "back"), state, echo=True)


def _restored(turn: Turn, undo: Sequence[Fact]) -> str:
    """Going back over a correction brings back the old value, which must not pass unsaid."""
    values = [
        turn.say("manager.restored_value", name=fact.key.replace("_", " "), value=fact.value)
        for fact in undo
        if type(fact.value) in (int, str)
        and fact.value not in ("", turn.facts.value(fact.key, fact.subject))
    ]
    return turn.say("manager.restored", values=turn.pack.join(values)) if values else ""


def repeat(turn: Turn) -> Move:
    past = turn.look_up(FindTurn(turn.state.last_spoken))
    if past is None:
        return _echo(turn, "repeat", "manager.nothing_to_repeat")
    step = Step(past.reply.text, "repeat", attachments=past.reply.attachments)
    return Move(MANAGER, step, turn.state, echo=True, buttons=past.reply.buttons, reasks=False)


def more(turn: Turn) -> Move:
    said = turn.state.said
    if not said.pages:
        return _echo(turn, "more", "manager.no_more")
    page, rest = said.pages[0], said.pages[1:]
    offers = (more_offer(turn, said.turn),) if rest else ()
    step = Step(page.text, said.source, items=page.items, offers=offers, aside=True)
    return Move(said.engine, step, replace(turn.state, said=replace(said, pages=rest)), echo=True)


def wait(turn: Turn) -> Move:
    return _echo(turn, "wait", "manager.waiting")


def _starters(turn: Turn) -> tuple[Offer, ...]:
    offers = {offer.label: offer for engine in turn.engines for offer in engine.starters(turn)}
    return (*list(offers.values())[: MOST_STARTERS - 1], person_offer(turn))


def _examples(turn: Turn) -> str:
    by_source: dict[str, str] = {}
    for engine in turn.engines:
        for phrasing in engine.phrasings(turn.snapshot) if engine.family == "skills" else ():
            if not SLOT.search(phrasing.text):
                by_source.setdefault(phrasing.source, phrasing.text)
    lines = "\n".join(f"• {text}" for text in list(by_source.values())[:MOST_EXAMPLES])
    return turn.say("manager.help_examples", examples=lines) if lines else ""


def help_(turn: Turn) -> Move:
    text = paragraphs(turn.say("manager.help"), _examples(turn), turn.say("manager.help_commands"))
    return Move(MANAGER, Step(text, "help", offers=_starters(turn)), turn.state, echo=True)


def start(turn: Turn) -> Move:
    settings = turn.snapshot.settings
    phrase = "manager.greeting" if settings.name else "manager.greeting_unnamed"
    text = settings.greeting or turn.say(phrase, name=settings.name)
    lasting = tuple(frame for frame in turn.state.frames if frame.question.lasting)
    state = replace(turn.state, frames=lasting)
    return Move(MANAGER, Step(text, "start", offers=_starters(turn)), state)


def person(turn: Turn) -> Move:
    """Used when no engine can hand the guest over."""
    if phone := turn.snapshot.settings.phone:
        step = Step(turn.say("manager.person_phone", phone=phone), "person")
    else:
        noted = QueueForReview("unknown", turn.message.text, "person")
        step = Step(turn.say("manager.person_unavailable"), "person", effects=(noted,))
    return Move(MANAGER, step, turn.state)


def menu_commands(snapshot: Snapshot) -> list[MenuCommand]:
    names = ("start", "help", "why", "cancel", "person")
    return [MenuCommand(name, snapshot.pack.say(f"manager.menu_{name}")) for name in names]


RUN: dict[str, Callable[[Turn], Move]] = {
    "why": why,
    "cancel": cancel,
    "back": back,
    "repeat": repeat,
    "more": more,
    "wait": wait,
    "help": help_,
    "start": start,
    "person": person,
}
