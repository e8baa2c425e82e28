"""The engine for what any catalogue can answer untaught, with allergies and opening hours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialogue.allergens import held_allergies
from dialogue.contents import is_food
from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.facts import Fact
from dialogue.hours import has_hours
from dialogue.manager import decide
from dialogue.messages import Event, Message, Offer, Outcome
from dialogue.queries.query import Query
from dialogue.questions import Answer
from dialogue.settle import MOST_IN_FOCUS
from dialogue.skills.catalogue import allergies, bidding
from dialogue.skills.catalogue.allergy_hearing import is_unanswerable, statements
from dialogue.skills.catalogue.answering import answer_part, joined
from dialogue.skills.catalogue.notes import NAME, Notes, notes_of
from dialogue.skills.catalogue.reading import MOST_QUESTIONS, read_message
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text


class CatalogueEngine(Engine):
    name, family = NAME, "skills"

    def notice(self, turn: Turn) -> Sequence[Fact]:
        stated = [*allergies.passed_over(turn), *turn.once(statements)]
        return allergies.facts_after(turn.facts, stated)

    def starters(self, turn: Turn) -> Iterator[Offer]:
        if turn.snapshot.items:
            label = "menu_label" if is_food(turn.snapshot) else "browse_label"
            yield Offer(turn.say(f"catalogue.{label}"), says="/menu")
        if has_hours(turn.snapshot):
            yield Offer(turn.say("catalogue.hours_label"), says="/hours")

    def menu_commands(self, snapshot: Snapshot) -> Iterator[MenuCommand]:
        for name in _commands(snapshot):
            yield MenuCommand(name, snapshot.pack.say(f"catalogue.{name}_command"))

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        if not (commands := _commands(turn.snapshot)):
            return
        if turn.slash[0] in commands or turn.once(is_unanswerable):
            yield Bid(Tier.REQUEST, NAME, bidding.UNDERSTOOD)
        elif score := bidding.score(turn):
            is_answer = turn.is_asking(NAME) and bool(turn.once(statements))
            yield Bid(Tier.ANSWER if is_answer else Tier.REQUEST, NAME, score)

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        notes = notes_of(turn)
        if isinstance(cue, Event):
            query = Query.model_validate(cue.data)
            query = query.but(items=tuple(key for key in query.items if key in turn.snapshot.items))
            step, notes = answer_part(turn, query, notes, is_final=True)
        elif isinstance(cue, Answer) and cue.key == allergies.IS_ALLERGY:
            step = allergies.told_if_allergy(turn, cue.value, **(frame or {}))
        elif isinstance(cue, Answer):
            query = Query.model_validate(frame or {})
            is_there = cue.value in turn.snapshot.items
            query = query.with_item(cue.value) if is_there else query.but(missing=turn.message.text)
            step, notes = answer_part(turn, query, notes)
        else:
            step, notes = _answer_message(turn, notes)
        step = allergies.with_caution(turn, allergies.confirming_once(turn, step), warns=True)
        notes = notes.but(focus=step.items[:MOST_IN_FOCUS] or turn.state.focus)
        return replace(step, source=NAME, context=notes.as_context())

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        if winner == NAME or not held_allergies(turn.facts):
            return step
        family = next((engine.family for engine in turn.engines if engine.name == winner), "")
        if winner != "skills" and family != "recommend":
            return step
        return allergies.with_caution(turn, step, warns=winner == "skills")


def _commands(snapshot: Snapshot) -> list[str]:
    return [name for name, has in (("menu", snapshot.items), ("hours", has_hours(snapshot))) if has]


def _elsewhere(turn: Turn, question: str) -> Step:
    """A question beside the catalogue's gets its taught answer, if it has a sure one."""
    taught = [engine for engine in turn.engines if engine.name == "skills"]
    state = replace(turn.state, frames=())
    decision = decide(replace(turn, engines=taught, state=state, message=Message(text=question)))
    if decision.reply.outcome is Outcome.ANSWERED and decision.reply.engine == "skills":
        return Step(decision.reply.text, reason=decision.reason)
    offer = Offer(question[:60], says=question)
    return Step(
        turn.say("catalogue.unanswered", words=question), outcome=Outcome.UNKNOWN, offers=(offer,)
    )


def _answer_message(turn: Turn, notes: Notes) -> tuple[Step, Notes]:
    if command := turn.slash[0]:
        return answer_part(turn, Query(act="menu") if command == "menu" else Text(""), notes)
    if turn.once(is_unanswerable):
        return allergies.nothing_recorded(turn), notes
    reading, stated = turn.once(read_message), turn.once(statements)
    parts = bidding.parts_to_answer(turn)
    steps = [allergies.acknowledged(turn, stated, is_alone=not parts)] if stated else []
    if steps and steps[0].question:
        parts = []
    for part in parts[:MOST_QUESTIONS]:
        step, notes = answer_part(turn, part, notes)
        steps.append(step)
    steps += [_elsewhere(turn, question) for question in reading.others[:MOST_QUESTIONS]]
    if reading.suspected:
        steps.append(allergies.ask_if_allergy(turn, reading.suspected, reading.suspected_of))
    notices = [turn.say("catalogue.ignored", words=words) for words in reading.ignored]
    notices += [turn.say("catalogue.too_many")] if len(parts) > MOST_QUESTIONS else []
    step = joined([step for step in steps if step.text or step.question] or steps)
    whose = stated[-1].subject if stated and not parts else ""
    return replace(step, text=paragraphs(step.text, *notices)), notes.but(allergy_of=whose)
