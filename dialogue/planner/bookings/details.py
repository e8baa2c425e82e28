"""Reads the day, time and party size of a booking, with corrections: "five, not four"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from language.dates import Time, days_in, time_ranges_in, times_in
from language.pack import Pack
from language.parties import Party, parties_in
from language.quantities import numbers_in
from language.text import Text

DATE, TIME, PARTY_SIZE, PARTY_CHANGE = "date", "time", "party_size", "party_change"
MOST_WORDS = 150
_NO_PARTY_FROM = 100
_CUES = ("before_new_size", "before_new_time", "before_correction")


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
    if len(text.words) > MOST_WORDS:
        return []
    times = [each for each in _times(text, pack, now, asked) if each.start not in taken]
    found = [Detail(DATE, day, day.start, day.end) for day in days_in(text, pack, now)]
    found += [Detail(TIME, each, each.start, each.end) for each in times if not each.is_bare]
    found = [each for each in found if each.start not in taken]
    used = {at for each in found for at in range(each.start, each.end)} | taken
    hours = {each.start: each for each in times if each.is_bare}
    parties = parties_in(text, pack, used)
    if parties:
        found += _Numbers(text, pack, asked, found, hours).read(parties)
    return list(_settled(text, pack, sorted(found, key=lambda each: each.start)))


def _times(text: Text, pack: Pack, now: datetime, asked: Sequence[str]) -> list[Time]:
    times = times_in(text, pack, now, bare=True)
    if tuple(asked) == (PARTY_SIZE,):
        vague = {heard.end for heard in pack.find_all("bookings.before_vague_number", text)}
        lone = {each.start for each in numbers_in(text, pack) if each.start in vague}
        return [
            replace(t, is_bare=True) if t.start in lone and t.end == t.start + 1 else t
            for t in times
        ]
    # "Between 7 and 8" asks for the start of the range, but "from 7 to 8" moves a booking.
    for span in time_ranges_in(text, pack, now) if len(times) > 1 else ():
        around = set(text.words[max(span.start - 1, 0) : span.end])
        is_short = 0 <= span.closes.hour - span.opens.hour <= 2
        if is_short and around.isdisjoint(pack.data("bookings.not_in_a_range")):
            times = [each for each in times if not span.start <= each.start < span.end]
            times.append(Time((span.opens,), span.start, span.end))
    return times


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

    def is_denied(self, party: Party) -> bool:
        return self.follows("before_dropped", party.start)

    def stands_apart(self, party: Party) -> bool:
        """No word beside the number gives it another meaning, as in "my son is 3"."""
        text, beside = self.text, (party.start - 1, party.end)
        plain = {at for each in self.known for at in range(each.start, each.end)}
        plain |= {party.start - 1} if text.gap_before(party.start).strip() else set()
        for at in beside:
            is_open = not 0 <= at < len(text.words) or at in plain or text.gap_before(at).strip()
            if not is_open and text.words[at] not in self.pack.data("bookings.beside_a_size"):
                return False
        return True

    def read(self, parties: Sequence[Party]) -> Iterator[Detail]:
        slots = {each.slot for each in self.known}
        slots |= {PARTY_SIZE for each in parties if not (each.is_weak or self.is_denied(each))}
        previous = ""
        for party in parties:
            hour = self.hours.get(party.start)
            slot = (
                self.guess(party, slots, previous) if party.is_weak else self.stated(party, slots)
            )
            if slot and (hour or slot != TIME):
                previous = "" if self.is_denied(party) else slot
                is_bare = party.is_weak and not any(self.follows(cue, party.start) for cue in _CUES)
                value = hour if slot == TIME else party.size
                yield Detail(slot, value, party.start, party.end, is_bare=is_bare)

    def stated(self, party: Party, slots: set[str]) -> str:
        """ "For 8" is a party, unless it is the whole answer to "what time?"."""
        is_lone = party.start == 1 and party.end == 2 and party.start in self.hours
        if is_lone and tuple(self.asked) == (TIME,) and TIME not in slots and party.size <= 12:
            return TIME
        return PARTY_CHANGE if party.is_change else PARTY_SIZE

    def guess(self, party: Party, slots: set[str], previous: str) -> str:
        at = party.start
        wants_size = PARTY_SIZE in self.asked and PARTY_SIZE not in slots
        if not party.is_number:
            return PARTY_SIZE if wants_size else ""
        if at in self.hours and self.follows("before_new_time", at):
            return TIME
        corrects = TIME not in self.asked and not slots and self.follows("before_correction", at)
        if (corrects or self.follows("before_new_size", at)) and party.size < _NO_PARTY_FROM:
            return PARTY_SIZE
        if self.follows("between_rivals", at):
            is_after_a_time = any(d.slot == TIME and 0 < at - d.end <= 2 for d in self.known)
            if rival := TIME if is_after_a_time and at in self.hours else previous:
                return rival
        if wants_size and previous != PARTY_SIZE:
            return PARTY_SIZE
        if TIME not in slots and previous != TIME and self.is_like_an_hour(party, slots, previous):
            return TIME
        is_free = PARTY_SIZE not in (*slots, previous) and 0 < party.size < _NO_PARTY_FROM
        has_context = len(self.text.words) > 1 and (slots or DATE not in self.asked)
        return PARTY_SIZE if is_free and has_context and self.stands_apart(party) else ""

    def is_like_an_hour(self, party: Party, slots: set[str], previous: str) -> bool:
        days = [each for each in self.known if each.slot == DATE]
        return party.start in self.hours and (
            TIME in self.asked
            or party.size >= _NO_PARTY_FROM
            or any(day.end == party.start for day in days)
            or (PARTY_SIZE in (*slots, previous) and bool(days))
        )


def _settled(text: Text, pack: Pack, found: Sequence[Detail]) -> Iterator[Detail]:
    """Of several mentions the last stands, but the first of "Friday or Saturday"."""
    heard = pack.find_all("bookings.before_dropped", text) if found else ()
    denied = {each.end for each in heard}
    for slot in dict.fromkeys(each.slot for each in found):
        rivals = [each for each in found if each.slot == slot]
        standing = [each for each in rivals if each.start not in denied]
        between = text.words[standing[0].end : standing[-1].start] if standing else ()
        is_choice = slot != PARTY_SIZE and pack.say("grammar.or") in between
        chosen = standing[0 if is_choice else -1] if standing else None
        yield from (replace(each, is_dropped=each is not chosen) for each in rivals)
