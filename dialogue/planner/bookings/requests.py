"""Reads what a guest asks the staff for, and why they give no phone number."""

import re
from collections.abc import Iterator

from dialogue.planner.hearing import (
    Found,
    Hearing,
    clauses,
    is_question,
    read,
    side_question,
    unexplained,
    words_of_question,
)
from dialogue.planner.registry import reader
from dialogue.planner.terms import Term, parts, struct
from dialogue.turn import Turn
from language.text import Text

MOST_REQUEST_LENGTH = 500


def wishes(hearing: Hearing, taken: set[int]) -> Iterator[Found]:
    """ "Six on Friday, and we need a high chair": a request that comes before it is asked for."""
    turn, text = hearing.turn, hearing.turn.text
    if note := turn.hears("bookings.a_note"):
        yield Found(struct("wish", note["note"][:MOST_REQUEST_LENGTH]), 0, len(text.raw))
        return
    added = turn.hears("bookings.adds")
    if added and turn.pack.find("bookings.request_words", text):
        yield Found(struct("wish", added["wish"][:MOST_REQUEST_LENGTH]), 0, len(text.raw))
        return
    for heard in turn.pack.find_all("bookings.no_requests", text):
        yield hearing.found(struct("requests", ""), heard.start, heard.end)
    cues = turn.pack.find_all("bookings.request_words", text) if taken else ()
    for words, characters in clauses(turn) if cues else ():
        clause = Text(text.raw[characters.start : characters.stop])
        is_wish = turn.pack.match("bookings.a_wish", clause) or not is_question(turn, clause)
        if is_wish and taken.isdisjoint(words) and any(cue.start in words for cue in cues):
            wish = words_of_question(turn, characters).strip(".!")[:MOST_REQUEST_LENGTH]
            yield Found(struct("wish", wish), characters.start, characters.stop)


def allergy_clauses(turn: Turn) -> Iterator[Found]:
    """The manager notes an allergy, so beside a table's details it is no other request."""
    for _, characters in clauses(turn):
        clause = Text(turn.text.raw[characters.start : characters.stop])
        told = (turn.pack.find(f"allergens.{name}", clause) for name in ("allergy", "coeliac"))
        if any(told) and not is_question(turn, clause):
            yield Found(None, characters.start, characters.stop)


def _ends_in_a_question(turn: Turn) -> bool:
    """ "A cake, please. Is the tiramisu nut free?": the question is not for the booking's notes."""
    span = side_question(turn, [], [])
    return span.start > 0 and not turn.pack.match(
        "bookings.a_wish", Text(words_of_question(turn, span))
    )


@reader("guest_requests")
def guest_requests(hearing: Hearing, others: Term) -> Iterator[Found]:
    """`requests(Text)`, unless the message asks something, or `others` read all of it."""
    turn = hearing.turn
    words, pack = set(turn.text.words), turn.pack
    declining = words & set(pack.data("bookings.declining_words"))
    declines = declining and words <= {*declining, *pack.data("bookings.beside_declining")}
    if declines or turn.hears("bookings.nothing_to_add"):
        yield hearing.whole(struct("requests", ""))
        return
    details = read(hearing, parts(others))
    is_correction = any(each.proposition for each in details) and (
        not unexplained(turn, details) or turn.pack.find("planner.correction", turn.text)
    )
    is_wish = turn.hears("bookings.a_wish") or not is_question(turn, turn.text)
    if is_correction or not is_wish or _ends_in_a_question(turn):
        yield from details
    elif turn.hears("answers.says_yes"):
        yield hearing.whole("yes")
    elif turn.text.words and not turn.command and not turn.hears("bookings.not_a_wish"):
        yield hearing.whole(
            struct("requests", " ".join(turn.text.raw.split())[:MOST_REQUEST_LENGTH])
        )


@reader("phone_answer")
def phone_answer(hearing: Hearing) -> Iterator[Found]:
    """`no`, or `number` for figures that are no phone number."""
    turn = hearing.turn
    if turn.hears("answers.says_no"):
        yield hearing.whole("no")
    elif not re.search(r"[^\W\d]", turn.text.raw) and turn.text.words:
        yield hearing.whole(struct("number", turn.text.raw), guess=True)
