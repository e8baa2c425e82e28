"""Reads opening hours as an owner types them: "Tue-Sat 12-3 and 6-11pm, Sun noon to 9"."""

import re
from dataclasses import dataclass
from datetime import time
from itertools import groupby

from language.pack import Pack
from language.periods import likeliest_period
from language.text import Text

_CLOCK = re.compile(r"(\d{1,2})(?:[:.]?([0-5]\d))?")
_DASH = re.compile("[-–—]")
_EARLIEST_OPENING = time(6)
_SHORTEST_DAY = 2
"""In hours: "9-11" is a whole day, not two hours."""
Week = dict[int, tuple[str, ...]]
"""By weekday, from 0 for Monday."""


@dataclass(frozen=True)
class _Clock:
    readings: tuple[time, ...]
    """Two, the earlier first, where it could be before or after noon."""
    has_minutes: bool = False


@dataclass(frozen=True)
class _Piece:
    kind: str
    """days, clock, closed, except or to."""
    days: tuple[int, ...] = ()
    clock: _Clock = _Clock((time(),))


def _clock(word: str, following: str, pack: Pack) -> _Clock | None:
    if word in pack.data("hours.named_times"):
        return _Clock((time(pack.data("hours.named_times")[word]),))
    found = _CLOCK.fullmatch(word)
    if not found or (int(found[1]), int(found[2] or 0)) > (24, 0):
        return None
    hour, minute, halves = int(found[1]), int(found[2] or 0), pack.data("hours.halves")
    if following in halves and hour <= 12:
        return _Clock((time(hour % 12 + halves[following], minute),))
    is_certain = hour > 12 or word.startswith("0")
    hours = [hour % 24] if is_certain else [hour % 12, hour % 12 + 12]
    return _Clock(tuple(time(each, minute) for each in hours), bool(found[2]))


def _half_after(text: Text, at: int, pack: Pack) -> str:
    """The word after a time, which in "11 in the morning" is the last."""
    return next(
        (w for w in text.words[at : at + 3] if w not in pack.data("hours.before_a_half")), ""
    )


def _pieces(text: Text, pack: Pack) -> list[_Piece] | None:
    """None if a word is not understood, since it might change the meaning."""
    phrases = {" ".join(Text(k).words): v for k, v in pack.data("hours.words").items()}
    pieces, at = [], 0
    while at < len(text.words):
        word, pair = text.words[at], " ".join(text.words[at : at + 2])
        if _DASH.search(text.gap_before(at)):
            pieces.append(_Piece("to"))
        known = pair if pair in phrases else word
        meaning = phrases.get(known)
        at += len(known.split())
        if isinstance(meaning, list):
            pieces.append(_Piece("days", tuple(meaning)))
        elif meaning == "always":
            pieces += [_Piece("clock")] * 2
        elif meaning:
            pieces.append(_Piece(meaning))
        elif clock := _clock(word, _half_after(text, at, pack), pack):
            pieces.append(_Piece("clock", clock=clock))
        elif word not in pack.data("hours.fillers") and word not in pack.data("hours.halves"):
            return None
    return pieces


def _with_day_ranges(pieces: list[_Piece]) -> list[_Piece]:
    joined: list[_Piece] = []
    for piece in pieces:
        clocks = [each for each in joined if each.kind == "clock"]
        if [p.kind for p in (*joined[-2:], piece)] == ["days", "to", "clock"] and clocks[1:]:
            joined.append(clocks[-2])  # "5-10, Sat till 11" opens at 5 on Saturday too.
        if [p.kind for p in (*joined[-2:], piece)] == ["days", "to", "days"]:
            first = joined[-2].days[-1]
            length = (piece.days[0] - first) % 7
            piece = _Piece("days", tuple((first + ahead) % 7 for ahead in range(length + 1)))
        joined.append(piece)
    return [piece for piece in joined if piece.kind != "to"]


def _periods(clocks: list[_Clock]) -> tuple[str, ...] | None:
    """A day's periods follow one another, so all but the last open as early as they can."""
    if len(clocks) % 2:
        return None
    periods, after = [], _EARLIEST_OPENING
    for opens, closes in zip(clocks[::2], clocks[1::2], strict=True):
        starts = [at for at in opens.readings if at >= after] or list(opens.readings[-1:])
        is_exact = closes.has_minutes and len(closes.readings) > 1
        if is_exact or closes is not clocks[-1]:
            starts = starts[:1]
        ends = closes.readings
        if is_exact:
            ends = tuple(at for at in ends if at > starts[0])[:1] or ends
        shortest = _SHORTEST_DAY if len(clocks) == 2 else 0
        start, after = likeliest_period(starts, ends, shortest)
        periods.append(f"{start:%H:%M}-{after:%H:%M}".replace("-00:00", "-24:00"))
    return tuple(periods)


def _runs(pieces: list[_Piece]) -> list[tuple[str, tuple]] | None:
    """Runs of days, and runs of hours. "Closed" is hours without a period."""
    runs: list[tuple[str, tuple]] = []
    for kind, grouped in groupby(pieces, key=lambda piece: piece.kind):
        run = list(grouped)
        if kind == "days":
            runs.append((kind, tuple(day for piece in run for day in piece.days)))
        elif kind == "clock":
            if (periods := _periods([piece.clock for piece in run])) is None:
                return None
            runs.append(("hours", periods))
        else:
            runs.append(("except" if kind == "except" else "hours", ()))
    return runs


def read_week(text: Text, pack: Pack) -> Week | None:
    """The days that are named. Hours without any day are for every day."""
    runs = _runs(_with_day_ranges(_pieces(text, pack) or []))
    if not runs:
        return None
    week: Week = {}
    while runs:
        kinds = [kind for kind, _ in runs[:4]]
        is_usual = kinds[:3] == ["hours", "days", "hours"] and not runs[2][1] and len(runs) == 3
        if kinds[:3] == ["days", "except", "days"]:
            week |= dict.fromkeys(runs[2][1], ())
            runs[:3] = [("days", tuple(set(runs[0][1]) - set(runs[2][1])))]
        elif kinds[:2] == ["except", "days"]:
            week |= dict.fromkeys(runs[1][1], runs[2][1] if kinds[2:3] == ["hours"] else ())
            del runs[: 3 if kinds[2:3] == ["hours"] else 2]
        elif sorted(kinds[:2]) == ["days", "hours"] and not is_usual:
            pair = dict(runs[:2])
            week |= dict.fromkeys(pair["days"], pair["hours"])
            del runs[:2]
        elif kinds[0] == "hours" and runs[0][1] and not week:
            week = dict.fromkeys(range(7), runs.pop(0)[1])
        else:
            return None
    return week


def read_periods(text: Text, pack: Pack) -> tuple[str, ...] | None:
    runs = _runs(_with_day_ranges(_pieces(text, pack) or []))
    return runs[0][1] if runs and [kind for kind, _ in runs] == ["hours"] else None
