"""Holds the allergies that were heard, says so, and adds their warning to answers about food."""

from collections.abc import Sequence
from dataclasses import replace

from dialogue.allergens import ALLERGIES, allergy_fact, held_allergies, safety
from dialogue.answers import read_answer
from dialogue.commands import person_offer
from dialogue.effects import QueueForReview
from dialogue.engine import Step
from dialogue.facts import Fact, Facts
from dialogue.messages import Outcome
from dialogue.names import item_names
from dialogue.queries.query import Query
from dialogue.queries.units import units_of
from dialogue.questions import Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.skills.catalogue.allergy_hearing import Statement, allergies_in, statements
from dialogue.skills.catalogue.listing import query_offer
from dialogue.skills.catalogue.notes import NAME
from dialogue.turn import Turn
from dialogue.wording import names_text, paragraphs
from language.text import Text
from language.yes_no import opening_answer

MOST_ALLERGIES = 30
IS_ALLERGY = "is_allergy"


def facts_after(held: Facts, stated: Sequence[Statement]) -> list[Fact]:
    """Allergies add up. Only a plain denial takes one back, and only from the one it is about."""
    lists = {s.subject: list(held.value(ALLERGIES, s.subject) or ()) for s in stated}
    for statement in sorted(stated, key=lambda statement: not statement.is_denied):
        foods = lists[statement.subject]
        if statement.is_denied:
            foods[:] = [food for food in foods if statement.foods and food not in statement.foods]
        else:
            foods += statement.foods
    return [allergy_fact(foods[:MOST_ALLERGIES], subject) for subject, foods in lists.items()]


def acknowledged(turn: Turn, stated: Sequence[Statement], is_alone: bool) -> Step:
    """Beside a question only a denial needs words: the answer says what it left out."""
    held = held_allergies(turn.facts)
    if any(not s.foods and not s.is_denied for s in stated) and not held:
        return Step(question=_question(turn, ALLERGIES, QuestionKind.OWN, "which"))
    is_added = any(s.foods and not s.is_denied for s in stated)
    texts = []
    if any(s.is_denied for s in stated):
        denied = [food for s in stated if s.is_denied for food in s.foods if food not in held]
        phrase = "allergens.dropped" if denied else "allergens.dropped_all"
        if denied or not held:
            texts.append(turn.say(phrase, foods=turn.pack.join(denied, "or")))
        if held and not is_added:
            texts.append(turn.say("allergens.still_held", foods=turn.pack.join(held)))
    if (is_added or not texts) and is_alone:
        texts.append(_noted(turn, held))
    return _with_reason(turn, " ".join(texts), offers_search=bool(held) and is_alone)


def _question(turn: Turn, key: str, kind: QuestionKind, phrase: str, **values: str) -> Question:
    why = Reason(turn.say(f"allergens.{phrase}_reason"))
    text = turn.say(f"allergens.{phrase}", **values)
    return Question(key, text, kind, reason=why, fleeting=True)


def _noted(turn: Turn, held: Sequence[str]) -> str:
    is_known = safety(turn.snapshot, held).recorded.any()
    phrase = "allergens.noted" if is_known else "allergens.noted_unknown"
    return f"{turn.say(phrase, foods=turn.pack.join(held))} {turn.say('allergens.confirm')}"


def _with_reason(turn: Turn, text: str, offers_search: bool) -> Step:
    offers = (query_offer(turn.say("allergens.safe_label"), Query()),) if offers_search else ()
    return Step(text, reason=Reason(turn.say("allergens.noted_reason")), offers=offers)


def nothing_recorded(turn: Turn) -> Step:
    return Step(
        turn.say("allergens.no_records"),
        outcome=Outcome.UNKNOWN,
        reason=Reason(turn.say("allergens.no_records_reason")),
        offers=(person_offer(turn),),
        effects=(QueueForReview("unknown", turn.message.text),),
        sensitive=True,
    )


def ask_if_allergy(turn: Turn, foods: Sequence[str], subject: str) -> Step:
    names = turn.pack.join(foods)
    question = _question(turn, IS_ALLERGY, QuestionKind.YES_NO, "is_allergy", foods=names)
    return Step(question=question, frame={"foods": list(foods), "subject": subject})


def passed_over(turn: Turn) -> list[Statement]:
    """An unanswered "Is that an allergy?" counts as a yes, unless the guest speaks of that food."""
    asked = turn.state.top
    if not asked or (asked.engine, asked.question.key) != (NAME, IS_ALLERGY) or turn.command:
        return []
    opening = opening_answer(turn.text, turn.pack)
    is_denied = (opening and not opening[0]) or any(s.is_denied for s in turn.once(statements))
    foods, units = tuple(asked.data["foods"]), units_of(turn.snapshot, turn.text)
    is_named = any(food in foods for unit in units for food in allergies_in(turn, unit))
    if is_denied or is_named or read_answer(turn, asked.question):
        return []
    return [Statement(foods, asked.data["subject"], False, frozenset())]


def told_if_allergy(turn: Turn, is_allergy: bool, foods: list[str], subject: str) -> Step:
    if not is_allergy:
        return Step(turn.say("allergens.no_allergy"))
    facts = facts_after(turn.facts, [Statement(tuple(foods), subject, False, frozenset())])
    held = list(dict.fromkeys((*held_allergies(turn.facts), *foods)))
    return replace(_with_reason(turn, _noted(turn, held), offers_search=True), facts=tuple(facts))


def confirming_once(turn: Turn, step: Step) -> Step:
    confirm = turn.say("allergens.confirm")
    if step.text.count(confirm) < 2:
        return step
    return replace(step, text=paragraphs(_without(step.text, confirm), confirm))


def _without(text: str, sentence: str) -> str:
    return paragraphs(*(part.strip() for part in text.replace(sentence, "").split("\n\n")))


def with_caution(turn: Turn, step: Step, warns: bool) -> Step:
    """While an allergy is held, an answer on items says to confirm and offers nothing unsafe."""
    allergies, items = held_allergies(turn.facts), turn.snapshot.items
    if not allergies or not step.text:
        return step
    keys = list(step.items)
    if warns and not keys:
        named = item_names(turn.snapshot).longest_in(Text(step.text))
        keys = [key for mention in named for key in mention.meanings]
    if not keys:
        return step
    rows = items.rows(dict.fromkeys(keys))
    risky = rows[~safety(turn.snapshot, allergies).safe[rows]] if warns else rows[:0]
    foods = turn.pack.join(allergies, "or")
    warning = turn.say("allergens.warning", names=names_text(turn.snapshot, risky), foods=foods)
    confirm = turn.say("allergens.confirm")
    text = _without(step.text, confirm)
    dropped = {items.row_keys[row] for row in risky}
    return replace(
        step,
        text=paragraphs(text, f"{warning} {confirm}" if dropped else confirm),
        items=tuple(key for key in step.items if key not in dropped),
    )
