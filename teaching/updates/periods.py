"""What a statement does to one day's opening hours."""

from collections.abc import Callable, Iterator
from datetime import datetime, time, timedelta

from dialogue.hours import parse_periods
from language.dates import TimeRange, day_parts_in, time_ranges_in, times_in
from language.patterns import Heard
from language.text import Text
from teaching.updates.statement import Statement, Unclear
from teaching.updates.when import without

Periods = tuple[str, ...]
NewPeriods = Callable[[Periods], Periods | None]
"""From a day's hours. None stands for the usual ones."""
_LAST_CLOSING_AT_NIGHT = time(5)
_EVENING = time(17)
_SHORTEST_DAY = 2


def clock_in(said: Statement, words: str) -> tuple[time, ...]:
    """The readings of words that are one time of day."""
    text = Text(words)
    found = times_in(text, said.turn.pack, said.turn.local_now, bare=True)
    is_whole = len(found) == 1 and found[0].end - found[0].start == len(text.words)
    return tuple(found[0].readings) if is_whole else ()


def _bounds(said: Statement, periods: Periods) -> list[list[str]]:
    if not periods:
        raise Unclear(said.say("give_both_times"))
    return [period.split("-") for period in periods]


def _opening_at(periods: list[list[str]], at: time) -> Periods:
    """Drops an earlier sitting."""
    clock = f"{at:%H:%M}"
    kept = [(opens, closes) for opens, closes in periods if closes > clock or closes <= opens]
    return (f"{clock}-{kept[0][1]}", *map("-".join, kept[1:])) if kept else ()


def _closing_at(periods: list[list[str]], at: time) -> Periods:
    """Drops a later sitting."""
    clock = f"{at:%H:%M}" if at != time() else "24:00"
    kept = [bounds for bounds in periods if bounds[0] < clock or at <= _LAST_CLOSING_AT_NIGHT]
    return (*map("-".join, kept[:-1]), f"{kept[-1][0]}-{clock}") if kept else ()


def _nearest(readings: tuple[time, ...], usual: str) -> time:
    """Of 1 and 13 o'clock, the one nearer to the usual time."""
    return min(readings, key=lambda at: abs((at.hour - int(usual[:2]) + 12) % 24 - 12))


def _is_early_closing(said: Statement, periods: list[list[str]], at: time) -> bool:
    """For a place that is open 12-11, "we close at 3" is in the afternoon, but "at 1" is not."""
    opens, closes = periods[0][0], periods[-1][1]
    is_late = said.turn.pack.find("updates.at_night", said.text) or closes < opens
    return not is_late and at.hour - int(opens[:2]) >= _SHORTEST_DAY and f"{at:%H:%M}" < closes


def _moved(said: Statement, readings: tuple[time, ...], closes: bool) -> NewPeriods:
    def new_periods(periods: Periods) -> Periods:
        bounds = _bounds(said, periods)
        if closes:
            early = [at for at in readings if _is_early_closing(said, bounds, at)]
            moved = _closing_at(bounds, _nearest(tuple(early) or readings, bounds[-1][1]))
        else:
            is_late = said.turn.pack.find("updates.late", said.text) is not None
            usual = bounds[0][0]
            likely = [at for at in readings if f"{at:%H:%M}" > usual or not is_late]
            moved = _opening_at(bounds, _nearest(tuple(likely) or readings, usual))
        if not moved:
            raise Unclear(said.say("give_both_times"))
        return moved

    return new_periods


def _shifted(said: Statement, heard: Heard) -> NewPeriods | None:
    """ "Closing an hour early"."""
    pack = said.turn.pack
    hours = pack.data("updates.hours_in").get(" ".join(Text(heard["hours"]).words))
    shift = timedelta(hours=hours or 0) * (1 if pack.find("updates.late", heard.text) else -1)
    is_closing = not pack.find("updates.opens", heard.text)

    def new_periods(periods: Periods) -> Periods:
        bounds = _bounds(said, periods)
        usual = (bounds[-1][1] if is_closing else bounds[0][0]).replace("24:", "00:")
        at = (datetime.combine(said.turn.now.date(), time.fromisoformat(usual)) + shift).time()
        return _closing_at(bounds, at) if is_closing else _opening_at(bounds, at)

    return new_periods if hours else None


def _closed_between(start: time, end: time | None) -> NewPeriods:
    """Without an end, for the rest of the day."""
    first, last = f"{start:%H:%M}", f"{end:%H:%M}" if end and end > start else "48:00"

    def pieces(period: str) -> Iterator[str]:
        opens, closes = period.split("-")
        reach = closes if closes > opens else "47:00"
        if opens < first:
            yield f"{opens}-{closes if reach <= first else first}"
        if reach > last:
            yield f"{max(opens, last)}-{closes}"

    return lambda periods: tuple(piece for period in periods for piece in pieces(period))


def _closed_for(part: TimeRange) -> NewPeriods:
    """Closed in the evening ends the day early. Closed for lunch or the morning starts it late."""
    if part.opens >= _EVENING:
        return _closed_between(_EVENING, None)
    late = _closed_between(time(), part.closes)
    return lambda day: day[1:] if day[1:] and day[0] < f"{part.closes:%H:%M}" else late(day)


def _beside(stated: Periods) -> NewPeriods:
    """Another sitting, in place of any that it overlaps."""

    def overlaps(one: str, other: str) -> bool:
        first, second = sorted((one, other))
        opens, closes = first.split("-")
        return closes <= opens or closes > second[:5]

    def new_periods(periods: Periods) -> Periods:
        kept = [old for old in periods if not any(overlaps(old, new) for new in stated)]
        return tuple(sorted((*kept, *stated)))

    return new_periods


def closes(said: Statement, text: Text) -> bool:
    """Whether the words say "closed", and no more than for which part of the day or why."""
    parts = [(part.start, part.end) for part in day_parts_in(text, said.turn.pack)]
    return any(said.says("is_closed", words) for words in (text, without(text, parts)))


def new_periods_in(said: Statement, text: Text) -> NewPeriods | None:
    """`text` is the statement without its days."""
    pack = said.turn.pack
    if closes(said, text):
        parts = day_parts_in(said.text, pack)
        return _closed_for(parts[0]) if len(parts) == 1 else lambda periods: ()
    gaps = time_ranges_in(text, pack, said.turn.local_now)
    if len(gaps) == 1 and closes(said, without(text, [(gaps[0].start, gaps[0].end)])):
        return _closed_between(gaps[0].opens, gaps[0].closes)
    if said.says("is_open_as_usual", text):
        return lambda periods: None
    heard = said.says("is_open", text)
    if heard and (stated := parse_periods(heard["hours"], pack)):
        is_extra = pack.find("updates.another_sitting", text) and not pack.find(
            "updates.only", text
        )
        return _beside(stated) if is_extra else lambda periods: stated
    if heard := said.says("by_hours", text):
        return _shifted(said, heard)
    for phrase, is_closing in (("closes_at", True), ("opens_at", False)):
        for heard in said.readings(phrase, text):
            if readings := clock_in(said, heard["time"]):
                return _moved(said, readings, is_closing)
    return None
