"""Reads whose table it is."""

import re
from collections.abc import Iterator

from dialogue.messages import Role
from dialogue.names import category_names
from dialogue.planner.hearing import Found, Hearing, is_question, unexplained
from dialogue.planner.terms import struct
from dialogue.turn import Turn
from language.contacts import capitalised_in, name_in, phone_in
from language.dates import day_parts_in, days_in
from language.quantities import numbers_in


def is_all_a_name(turn: Turn) -> bool:
    """ "Sun Li" and "Ann Friday" are names, though a day is in each."""
    text, pack = turn.text, turn.pack
    if not (2 <= len(text.words) <= 3 and re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)+", text.raw)):
        return False
    common = {*pack.data("planner.padding"), *pack.data("bookings.not_names")}
    common |= set(pack.data("grammar.stop_words"))
    common |= {
        w for h in pack.find_all("bookings.padding", text) for w in text.words[h.start : h.end]
    }
    days = days_in(text, pack, turn.local_now)
    has_day = [day.end - day.start for day in days] == [1] and not day_parts_in(text, pack)
    return (
        has_day
        and text.raw.istitle()
        and common.isdisjoint(text.words)
        and not numbers_in(text, pack)
    )


def names(hearing: Hearing, taken: set[int], others: list[Found]) -> Iterator[Found]:
    turn, text = hearing.turn, hearing.turn.text
    is_asked = hearing.asked == "name"
    if not (found := name_in(text, turn.pack, is_asked, taken)):
        yield from _guessed(hearing, taken, others)
        return
    (start, end), cue = found
    name = text.original(start, end)
    name = name.title() if name.islower() else name
    if cue[0] < cue[1]:
        yield hearing.found(struct("name", name), cue[0], end)
        return
    spans = [hearing.found(None, start, end), *(hearing.found(None, at, at + 1) for at in taken)]
    is_all = not unexplained(turn, [*others, *spans])
    is_other_word = any(other.start <= text.tokens[start].start < other.end for other in others)
    if is_all and not is_other_word and not is_question(turn, text):
        # "Menu" or "opening hours" could be a name too, so a doubtful one yields to any request.
        is_topic = turn.hears("bookings.not_a_wish") or category_names(turn.snapshot).look_up(name)
        is_sure = bool(taken) or (text.original(end - 1, end)[0].isupper() and not is_topic)
        proposition = struct("name", name)
        yield (
            hearing.found(proposition, start, end) if is_sure else hearing.whole(proposition, True)
        )


def _guessed(hearing: Hearing, taken: set[int], others: list[Found]) -> Iterator[Found]:
    """In "Brown, 4, Friday at 7" from staff, or beside a phone number, the capitals are a name."""
    turn = hearing.turn
    is_a_list = turn.speaker.role is not Role.GUEST or phone_in(turn.text, False)
    if is_a_list and taken and not hearing.asked:
        left = unexplained(turn, others) - taken
        if span := capitalised_in(turn.text, left):
            yield hearing.found(struct("guessed_name", turn.text.original(*span)), *span)
