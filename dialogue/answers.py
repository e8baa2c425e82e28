"""Reads a typed message as the answer to the open question."""

from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz

from dialogue.questions import Choice, Question, QuestionKind
from dialogue.turn import Turn
from language.pack import Pack
from language.polarity import has_negation
from language.quantities import numbers_in, ordinals_in
from language.text import Text, name_key, stem
from language.yes_no import Certainty, read_yes_no

TYPO_RATIO = 85


@dataclass(frozen=True)
class Reading:
    value: Any
    chosen: bool = False
    confirm_as: str = ""
    """Set for an indirect answer: the words to confirm before it counts."""
    free: bool = False
    """Free text, which yields to any request."""


def choices_of(question: Question, pack: Pack) -> tuple[Choice, ...]:
    choices = question.choices
    if question.kind is QuestionKind.YES_NO and not any(c.value is True for c in choices):
        yes, no = pack.say("answers.yes_label"), pack.say("answers.no_label")
        choices = (Choice(True, yes), Choice(False, no), *choices)
    if question.allows_unknown:
        choices = (*choices, Choice(None, pack.say("answers.unknown_label")))
    return choices


def _content(text: Text, pack: Pack) -> set[str]:
    fillers = {*pack.data("grammar.stop_words"), *pack.data("answers.choosing_words")}
    return {stem(word) for word in text.words if word not in fillers}


def _named(turn: Turn, choices: tuple[Choice, ...]) -> Choice | None:
    typed = {name_key(turn.text.raw), name_key(turn.bare_text.raw)}
    exact = [choice for choice in choices if choice.label == turn.text.raw.strip()]
    named = (c for c in choices if typed & {name_key(name) for name in (c.label, *c.aliases)})
    return exact[0] if exact else next(named, None)


def _described(turn: Turn, choices: tuple[Choice, ...]) -> Choice | None:
    """The one choice that has every word of the message, give or take a typo."""
    typed = _content(turn.bare_text, turn.pack)
    if not typed or has_negation(turn.bare_text, turn.pack):
        return None

    def fits(choice: Choice) -> bool:
        words = Text(" ".join((choice.label, *choice.aliases))).stems
        return all(
            word in words
            or (word.isalpha() and any(fuzz.ratio(word, known) >= TYPO_RATIO for known in words))
            for word in typed
        )

    fitting = list(filter(fits, choices))
    return fitting[0] if len(fitting) == 1 else None


def _counted(turn: Turn, choices: tuple[Choice, ...]) -> Choice | None:
    """ "The second one", or "2" where no label has a number of its own."""
    heard = turn.hears("answers.position")
    if not heard:
        return None
    text = Text(heard["position"])
    found = ordinals_in(text, turn.pack)
    if not found and not any(numbers_in(Text(choice.label), turn.pack) for choice in choices):
        found = numbers_in(text, turn.pack)
    if len(found) != 1 or found[0].end - found[0].start != len(text.words):
        return None
    position = found[0].value
    if position == -1:
        return choices[-1]
    return choices[int(position) - 1] if position in range(1, len(choices) + 1) else None


def _yes_or_no(turn: Turn, question: Question) -> Reading | None:
    heard = read_yes_no(turn.text, Text(question.text), turn.pack)
    if heard is None or (heard.value is None and not question.allows_unknown):
        return None
    is_guess = heard.certainty is Certainty.INDIRECT
    if is_guess and turn.command:
        return None
    if heard.value is None or heard.certainty is Certainty.PLAIN:
        return Reading(heard.value, chosen=True, free=is_guess)
    words = turn.pack.say("grammar.yes" if heard.value else "grammar.no")
    return Reading(heard.value, chosen=True, confirm_as=words, free=is_guess)


def _number(turn: Turn) -> Reading | None:
    numbers = numbers_in(turn.text, turn.pack)
    if len(numbers) != 1 or has_negation(turn.text, turn.pack):
        return None
    return Reading(numbers[0].value, free=len(_content(turn.bare_text, turn.pack)) > 3)


def read_answer(turn: Turn, question: Question) -> Reading | None:
    choices = choices_of(question, turn.pack)
    if choice := _named(turn, choices):
        return Reading(choice.value, chosen=True)
    if question.allows_unknown and turn.hears("answers.says_unknown"):
        return Reading(None, chosen=True)
    if question.kind is QuestionKind.TEXT:
        is_empty = not turn.message.text.strip() and not turn.message.attachment
        if is_empty or turn.slash[0]:
            return None
        return Reading(turn.message.text.strip(), free=not question.verbatim)
    if question.kind is QuestionKind.NUMBER:
        return _number(turn)
    if question.kind is QuestionKind.YES_NO:
        return _yes_or_no(turn, question)
    if choices and (choice := _counted(turn, choices) or _described(turn, choices)):
        return Reading(choice.value, chosen=True)
    return None
