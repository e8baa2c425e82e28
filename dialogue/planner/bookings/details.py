"""Reads the day, time and party size of a booking, with corrections: "five, not four"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from language.dates import Time, days_in, times_in
from language.pack import Pack
from language.parties import Party, parties_in
from language.text import Text

DATE, TIME, PARTY_SIZE, PARTY_CHANGE = "date", "time", "party_size", "party_change"
_NO_PARTY_FROM = 100


@dataclass(frozen=True)
class Detail:
    slot: str
    value: Any
    """A `Day`, a `Time` or a number."""
    start: int
    end: int
    is_dropped: bool = False
    """It is denied, or a later mention overrides it."""
    is_bare: bool = False
    """A number whose meaning was guessed."""


def details_in(
    text: Text,
    pack: Pack,
    now: datetime,
    asked: Sequence[str] = (),
    taken: frozenset[int] = frozenset(),
) -> list[Detail]:
    """`asked` holds the slots of the open question, which give a bare number its meaning."""
    times = [each for each in times_in(text, pack, now, bare=True) if each.start not in taken]
    found = [Detail(DATE, day, day.start, day.end) for day in days_in(text, pack, now)]
    found += [Detail(TIME, each, each.start, each.end) for each in times if not each.is_bare]
    found = [each for each in found if each.start not in taken]
    used = {at for each in found for at in range(each.start, each.end)} | taken
    hours = {each.start: each for each in times if each.is_bare}
    parties = parties_in(text, pack, used)
    if parties:
        found += _Numbers(text, pack, asked, found, hours).read(parties)
    return list(_settled(text, pack, sorted(found, key=lambda each: each.start)))


@dataclass(frozen=True)
class _Numbers:
    """Decides whether each number that is left is a party or an hour."""

    text: Text
    pack: Pack
    asked: Sequence[str]
    known: Sequence[Detail]
    hours: dict[int, Time]

    def follows(self, phrase: str, at: int) -> bool:
        return any(heard.end == at for heard in self.pack.find_all(f"bookings.{phrase}", self.text))

    def read(self, parties: Sequence[Party]) -> Iterator[Detail]:
        slots = {each.slot for each in self.known}
        slots |= {PARTY_SIZE for each in parties if not each.is_weak}
        previous = ""
        for party in parties:
            hour = self.hours.get(party.start)
            slot = (
                self.guess(party, slots, previous) if party.is_weak else self.stated(party, slots)
            )
            if slot and (hour or slot != TIME):
                previous = slot
                is_bare = party.is_weak and not self.follows("before_new_size", party.start)
                value = hour if slot == TIME else party.size
                yield Detail(slot, value, party.start, party.end, is_bare=is_bare)

    def stated(self, party: Party, slots: set[str]) -> str:
        """ "For 8" is a party, unless it is the whole answer to "what time?"."""
        is_lone = party.start == 1 and party.end == 2 and party.start in self.hours
        if is_lone and tuple(self.asked) == (TIME,) and TIME not in slots and party.size <= 12:
            return TIME
        return PARTY_CHANGE if party.is_change else PARTY_SIZE

    def guess(self, party: Party, slots: set[str], previous: str) -> str:
        at, word = party.start, self.text.words[party.start]
        wants_size = PARTY_SIZE in self.asked and PARTY_SIZE not in slots
        if not (word.isdecimal() or word in self.pack.data("grammar.numbers")):
            return PARTY_SIZE if wants_size else ""
        if at in self.hours and self.follows("before_new_time", at):
            return TIME
        if self.follows("before_new_size", at) and party.size < _NO_PARTY_FROM:
            return PARTY_SIZE
        if previous and self.follows("between_rivals", at):
            return previous
        if wants_size and previous != PARTY_SIZE:
            return PARTY_SIZE
        if TIME not in slots and previous != TIME and self.is_like_an_hour(party, slots, previous):
            return TIME
        is_day = DATE in self.asked and not slots
        is_taken = PARTY_SIZE in (*slots, previous)
        return "" if is_taken or is_day or party.size >= _NO_PARTY_FROM else PARTY_SIZE

    def is_like_an_hour(self, party: Party, slots: set[str], previous: str) -> bool:
        days = [each for each in self.known if each.slot == DATE]
        return party.start in self.hours and (
            TIME in self.asked
            or party.size >= _NO_PARTY_FROM
            or any(day.end == party.start for day in days)
            or (PARTY_SIZE in (*slots, previous) and bool(days))
        )


def _settled(text: Text, pack: Pack, found: Sequence[Detail]) -> Iterator[Detail]:
    """Of several mentions the last stands, but the first of "7 or 8"."""
    heard = pack.find_all("bookings.before_dropped", text) if found else ()
    denied = {each.end for each in heard}
    for slot in dict.fromkeys(each.slot for each in found):
        rivals = [each for each in found if each.slot == slot]
        standing = [each for each in rivals if each.start not in denied]
        between = text.words[standing[0].end : standing[-1].start] if standing else ()
        chosen = standing[0 if pack.say("grammar.or") in between else -1] if standing else None
        yield from (replace(each, is_dropped=each is not chosen) for each in rivals)
