"""The engine for what any catalogue can answer untaught, with allergies and opening hours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialogue.allergens import ALLERGIES, held_allergies, safety
from dialogue.contents import is_food
from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.facts import Fact
from dialogue.hours import has_hours
from dialogue.manager import decide
from dialogue.messages import Event, Message, Offer, Outcome
from dialogue.queries.query import Query
from dialogue.questions import Answer, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.settle import MOST_IN_FOCUS
from dialogue.skills.catalogue import allergies, bidding
from dialogue.skills.catalogue.allergies import Statement, statements
from dialogue.skills.catalogue.answering import answer_part, joined
from dialogue.skills.catalogue.notes import NAME, Notes, notes_of
from dialogue.skills.catalogue.reading import MOST_QUESTIONS, read_message
from dialogue.skills.catalogue.searching import query_offer
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text


class CatalogueEngine(Engine):
    name, family = NAME, "skills"

    def notice(self, turn: Turn) -> Sequence[Fact]:
        return allergies.facts_after(turn.facts, turn.once(statements))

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
        if turn.slash[0] in commands:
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
        elif isinstance(cue, Answer):
            query = Query.model_validate(frame or {})
            is_there = cue.value in turn.snapshot.items
            query = query.with_item(cue.value) if is_there else query.but(missing=turn.message.text)
            step, notes = answer_part(turn, query, notes)
        else:
            step, notes = _answer_message(turn, notes)
        step = allergies.with_caution(turn, _confirming_once(turn, step), warns=True)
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


def _acknowledged(turn: Turn, stated: Sequence[Statement], is_alone: bool) -> Step:
    pack, held = turn.pack, held_allergies(turn.facts)
    added = list(dict.fromkeys(f for s in stated if not s.is_denied for f in s.foods))
    denied = [food for s in stated if s.is_denied for food in s.foods if food not in held]
    reason = Reason(turn.say("allergens.noted_reason"))
    if any(not s.foods and not s.is_denied for s in stated) and not held:
        why = Reason(turn.say("allergens.which_reason"))
        question = Question(
            ALLERGIES, turn.say("allergens.which"), QuestionKind.OWN, reason=why, fleeting=True
        )
        return Step(question=question)
    texts = []
    if any(s.is_denied for s in stated):
        phrase = "allergens.dropped" if denied else "allergens.dropped_all"
        texts += [turn.say(phrase, foods=pack.join(denied, "or"))] if denied or not held else []
        texts += (
            [turn.say("allergens.still_held", foods=pack.join(held))] if held and not added else []
        )
    if (added or not texts) and is_alone:
        is_known = safety(turn.snapshot, held).recorded.any()
        phrase = "allergens.noted" if is_known else "allergens.noted_unknown"
        texts += [turn.say(phrase, foods=pack.join(held)), turn.say("allergens.confirm")]
    offers = (query_offer(turn.say("allergens.safe_label"), Query()),) if held and is_alone else ()
    return Step(" ".join(texts), reason=reason, offers=offers)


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
    reading, stated = turn.once(read_message), turn.once(statements)
    parts = bidding.parts_to_answer(turn)
    steps = [_acknowledged(turn, stated, is_alone=not parts)] if stated else []
    if steps and steps[0].question:
        parts = []
    for part in parts[:MOST_QUESTIONS]:
        step, notes = answer_part(turn, part, notes)
        steps.append(step)
    steps += [_elsewhere(turn, question) for question in reading.others[:MOST_QUESTIONS]]
    notices = [turn.say("catalogue.ignored", words=words) for words in reading.ignored]
    notices += [turn.say("catalogue.too_many")] if len(parts) > MOST_QUESTIONS else []
    step = joined([step for step in steps if step.text or step.question] or steps)
    whose = stated[-1].subject if stated and not parts else ""
    return replace(step, text=paragraphs(step.text, *notices)), notes.but(allergy_of=whose)


def _confirming_once(turn: Turn, step: Step) -> Step:
    confirm = turn.say("allergens.confirm")
    if step.text.count(confirm) < 2:
        return step
    parts = (part.strip() for part in step.text.replace(confirm, "").split("\n\n"))
    return replace(step, text=paragraphs(*parts, confirm))
