"""Sold out, and back again."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from dialogue.availability import back_at
from dialogue.definitions import Item, Json
from dialogue.engine import Step
from dialogue.hours import date_text, period_at, periods_of
from dialogue.schedules import DAY
from dialogue.turn import Turn
from teaching.updates.statement import Statement, Unclear, Update, put
from teaching.updates.when import When

AVAILABILITY = "availability"
UNTIL_FURTHER_NOTICE = timedelta(days=3650)
MOST_WORDS_IN_A_NAME = 4
MOST_LISTED = 40


def _start_of(said: Statement, day: date) -> datetime:
    """Midnight, or closing time if the evening before runs past it."""
    midnight = datetime.combine(day, time(), said.snapshot.zone)
    return max([midnight, *(end for _, end in periods_of(said.snapshot, day - DAY))])


def _back(said: Statement, when: When) -> datetime:
    now = said.turn.local_now
    if when.is_open_ended:
        return _start_of(said, now.date() + UNTIL_FURTHER_NOTICE)
    if when.until and when.until.time:
        return datetime.combine(when.until.day, when.until.time, now.tzinfo)
    if when.until:
        return _start_of(said, max(when.until.day, now.date() + DAY))
    if when.weekdays or (when.days and when.days[0] > now.date()):
        raise Unclear(said.say("sold_out_only_from_now"))
    period = period_at(said.snapshot, now)
    today = period[0].date() if period else now.date()
    later = [day for day in when.days if day > now.date()]
    return _start_of(said, max(later, default=today) + DAY)


def _back_text(said: Statement, back: datetime) -> str:
    now, day = said.turn.local_now, back.date()
    if back - now > UNTIL_FURTHER_NOTICE / 2:
        return said.say("back_when_told")
    if day == now.date():
        return said.say("back_today", time=f"{back:%H:%M}")
    words = said.say("tomorrow") if day == now.date() + DAY else ""
    words = words or said.say("on_date", date=date_text(day, said.turn.pack))
    if back == _start_of(said, day):
        return said.say("back_on", day=words)
    return said.say("back_on_at", day=words, time=f"{back:%H:%M}")


def _sold_out(said: Statement, items: Sequence[Item], back: datetime) -> Update:
    line = said.say("sold_out", names=said.names(items), back=_back_text(said, back))
    return Update(AVAILABILITY, (line,), tuple(put(i, unavailable_until=back) for i in items))


def read_sold_out(said: Statement) -> Update | None:
    when, text = said.timed
    for heard in said.readings("sold_out_and_back", text):
        if when.days and (items := said.items(heard["item"], by_ingredient=True)):
            day = max(when.days[-1], said.turn.local_now.date() + DAY)
            return _sold_out(said, items, _start_of(said, day))
    for_a_while = said.readings("is_off_for_a_while", text) if when or when.is_open_ended else ()
    for heard in (*said.readings("is_sold_out", text), *for_a_while):
        if items := said.items(heard["item"], by_ingredient=True):
            return _sold_out(said, items, _back(said, when))
    return None


def read_back(said: Statement) -> Update | None:
    (when, text), now = said.timed, said.turn.local_now
    if said.says("all_is_back", text):
        return _restocked(said, sold_out_items(said.turn), said.say("nothing_sold_out"))
    # "Back on Monday" is read as a time, like "until Monday".
    is_announced = when.until and said.turn.pack.find("updates.back_word", said.text)
    for heard in said.readings("is", text) if is_announced else ():
        if items := said.items(heard["item"], by_ingredient=True):
            return _sold_out(said, items, _back(said, when))
    for heard in said.readings("is_back", text):
        if not (items := said.items(heard["item"], by_ingredient=True)):
            continue
        if when.days and when.days[0] > now.date():
            return _sold_out(said, items, _start_of(said, when.days[0]))
        gone = [item for item in items if _is_gone(said.turn, item)]
        return _restocked(said, gone, said.say("not_sold_out", names=said.names(items)))
    return None


def _is_gone(turn: Turn, item: Item) -> bool:
    until = item.unavailable_until
    return until is not None and back_at(turn.snapshot, until) > turn.local_now


def sold_out_items(turn: Turn) -> list[Item]:
    items = turn.snapshot.items
    marked = (key for key, fields in items.other_fields.items() if "unavailable_until" in fields)
    return [items[key] for key in marked if _is_gone(turn, items[key])]


def _restocked(said: Statement, gone: Sequence[Item], otherwise: str) -> Update:
    if not gone:
        raise Unclear(otherwise)
    changes = tuple(put(item, unavailable_until=None) for item in gone)
    return Update(AVAILABILITY, (said.say("back", names=said.names(gone)),), changes)


def list_sold_out(turn: Turn, data: Json) -> Step:
    said = Statement(turn, turn.text)
    lines = [
        _sold_out(said, [item], back_at(turn.snapshot, item.unavailable_until)).lines[0]
        for item in sold_out_items(turn)[:MOST_LISTED]
        if item.unavailable_until
    ]
    return Step("\n".join(lines) or said.say("nothing_sold_out"))


def read_stranger_sold_out(said: Statement) -> Update | None:
    heard = said.says("is_surely_sold_out", said.timed[1])
    if heard and len(heard["item"].split()) <= MOST_WORDS_IN_A_NAME:
        raise Unclear(said.say("no_such_item", name=said.bare(heard["item"])))
    return None
