"""Turns a message into propositions, and judges whether it is an answer or a side question."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from dialogue.engine import Tier
from dialogue.messages import Message
from dialogue.planner.registry import READERS
from dialogue.planner.terms import Term, parts, signature, struct
from dialogue.planner.vocabulary import meanings_in
from dialogue.turn import Turn
from language.text import Text

MOST_PROPOSITIONS = 50
_PAUSE = re.compile(r"[.,!?;\n]|\s[-\u2013\u2014]\s")


@dataclass(frozen=True)
class Found:
    """A proposition, and the characters that it was read from. None only accounts for words."""

    proposition: Term | None
    start: int
    end: int
    firm: bool = True
    """It counts even in a clause with other words. Otherwise only in one that is understood."""
    guess: bool = False
    """Free text, which yields to any request and to any other reading."""


@dataclass(frozen=True)
class Hearing:
    turn: Turn
    asked: str
    """The key of the open question; empty for a plan's opening message."""

    def found(self, proposition: Term | None, start: int, end: int, firm: bool = True) -> Found:
        """From a span of words."""
        tokens = self.turn.text.tokens
        return Found(proposition, tokens[start].start, tokens[end - 1].end, firm)

    def whole(self, proposition: Term, guess: bool = False) -> Found:
        return Found(proposition, 0, len(self.turn.text.raw), guess=guess)


@dataclass(frozen=True)
class Understood:
    propositions: tuple[Term, ...]
    tier: Tier
    is_whole: bool
    beside: str = ""
    """A question about something else in the same message."""


def read(hearing: Hearing, expects: Iterable[Term]) -> list[Found]:
    """A name that no reader has is a vocabulary: `colour` finds `colour(red)`."""
    found: list[Found] = []
    shared = hearing.turn.readings
    for expected in dict.fromkeys(expects):
        key = (read, expected, hearing.asked, hearing.turn.message.text)
        if key not in shared:
            shared[key] = list(_read_one(hearing, expected))
        found += shared[key]
    return found


def _read_one(hearing: Hearing, expected: Term) -> Iterable[Found]:
    name = signature(expected)
    if name in READERS:
        return READERS[name](hearing, *parts(expected))
    mentions = meanings_in(hearing.turn, name[0])
    return (Found(struct(name[0], meaning), start, end) for meaning, start, end in mentions)


def propositions_of(found: Iterable[Found]) -> tuple[Term, ...]:
    return tuple(f.proposition for f in found if f.proposition is not None)[:MOST_PROPOSITIONS]


def unexplained(turn: Turn, found: Sequence[Found]) -> set[int]:
    """The words that are neither read nor mere padding."""
    text, pack = turn.text, turn.pack
    padding = {*pack.data("grammar.stop_words"), *pack.data("planner.padding")}
    padding -= set(pack.data("planner.question_words"))
    polite = {at for h in pack.find_all("planner.padding", text) for at in range(h.start, h.end)}
    return {
        at
        for at, token in enumerate(text.tokens)
        if token.word not in padding
        and at not in polite
        and not any(f.start <= token.start < f.end for f in found)
    }


def is_question(turn: Turn, text: Text) -> bool:
    bare = turn.pack.without_politeness(text)
    return "?" in text.raw or turn.pack.match("planner.question", bare) is not None


def clauses(turn: Turn) -> Iterator[tuple[range, range]]:
    """Each clause's words, and its characters up to the next."""
    text = turn.text
    starts = {heard.start for heard in turn.pack.find_all("planner.clause_start", text)}
    starts |= {at for at in range(len(text.words)) if _PAUSE.search(text.gap_before(at))}
    for first, last in pairwise(sorted(starts | {0, len(text.words)})):
        start = text.tokens[first].start if first else 0
        end = text.tokens[last].start if last < len(text.words) else len(text.raw)
        yield range(first, last), range(start, end)


def side_question(turn: Turn, found: Sequence[Found], used: Sequence[Found]) -> range:
    """The characters of the first run of clauses that ask something and gave nothing to `used`."""
    left, span = unexplained(turn, found), range(0)
    for words, characters in clauses(turn):
        clause = Text(turn.text.raw[characters.start : characters.stop])
        is_idle = not any(each.start in characters for each in used)
        is_own = turn.pack.match("planner.question", turn.pack.without_politeness(clause))
        is_asked = is_own or ("?" in clause.raw and turn.pack.find("planner.aside", clause))
        if is_idle and is_asked and not left.isdisjoint(words):
            span = range(span.start if span else characters.start, characters.stop)
        elif span:
            break
    return span


def words_of_question(turn: Turn, span: range) -> str:
    text = Text(turn.text.raw[span.start : span.stop])
    lead = turn.pack.find("planner.aside", text)
    is_led = lead is not None and lead.start == 0 and lead.end < len(text.words)
    return text.raw[text.tokens[lead.end].start if lead and is_led else 0 :].strip(" ,")


def without_span(turn: Turn, span: range) -> Turn:
    raw = turn.text.raw
    rest = f"{raw[: span.start]} {raw[span.stop :]}".strip(" ,.!")
    return replace(turn, message=Message(text=rest))


def _answer_beside(hearing: Hearing, span: range, expects: Iterable[Term]) -> tuple[Term, ...]:
    """ "Jones. Is there parking?": some answers are only known by being the whole message."""
    turn = without_span(hearing.turn, span)
    if not turn.text.words or turn.hears("planner.lead_in"):
        return ()
    found = [each for each in read(replace(hearing, turn=turn), expects) if not each.guess]
    return () if unexplained(turn, found) else propositions_of(found)


def understand(hearing: Hearing, expects: Sequence[Term]) -> Understood | None:
    """ "Friday, and are you open on Sunday?" answers with Friday: questions are not read."""
    turn = hearing.turn
    everything = read(hearing, expects)
    found = [each for each in everything if not each.guess]
    left = unexplained(turn, found)
    if not left and (propositions := propositions_of(found)):
        return Understood(propositions, Tier.ANSWER, True)

    kept: list[Found] = []
    tier = Tier.FREE_TEXT
    for words, characters in clauses(turn) if propositions_of(found) else ():
        inside = [f for f in found if f.start in characters and f.proposition is not None]
        clause = Text(turn.text.raw[characters.start : characters.stop])
        if inside and left.isdisjoint(words):
            kept, tier = kept + inside, Tier.ANSWER
        elif turn.pack.find("planner.correction", clause):
            kept += inside
        elif not is_question(turn, clause):
            kept += (each for each in inside if each.firm)
    if span := side_question(turn, found, kept):
        beside = words_of_question(turn, span)
        if kept and tier is Tier.ANSWER:
            return Understood(propositions_of(kept), tier, False, beside)
        if propositions := _answer_beside(hearing, span, expects) or propositions_of(kept):
            return Understood(propositions, Tier.ANSWER, False, beside)
    guesses = [replace(each, guess=False) for each in everything if each.guess]
    propositions = propositions_of(kept) or propositions_of(guesses)
    return Understood(propositions, tier, False) if propositions else None
