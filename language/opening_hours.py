"""Reads opening hours as an owner types them: "Tue-Sat 12-3 and 6-11pm, Sun noon to 9"."""

import re
from dataclasses import dataclass
from itertools import groupby

from language.pack import Pack
from language.text import Text

_CLOCK = re.compile(r"(\d{1,2})(?:[:.]?([0-5]\d))?")
_DASH = re.compile("[-–—]")
_NOON, _DAY = 12 * 60, 24 * 60
_EARLIEST_OPENING = _LATEST_CLOSING = 6 * 60
Week = dict[int, tuple[str, ...]]
"""By weekday, from 0 for Monday."""


@dataclass(frozen=True)
class _Clock:
    minutes: int
    is_certain: bool
    """False where it could be before or after noon."""
    has_minutes: bool = False


@dataclass(frozen=True)
class _Piece:
    kind: str
    """days, clock, closed, except or to."""
    days: tuple[int, ...] = ()
    clock: _Clock = _Clock(0, False)


def _clock(word: str, following: str, pack: Pack) -> _Clock | None:
    if word in pack.data("hours.named_times"):
        return _Clock(pack.data("hours.named_times")[word] * 60, True)
    found = _CLOCK.fullmatch(word)
    if not found or int(found[1]) * 60 + int(found[2] or 0) > _DAY:
        return None
    hour, minute = int(found[1]), int(found[2] or 0)
    halves = pack.data("hours.halves")
    if following in halves and hour <= 12:
        return _Clock((hour % 12 + halves[following]) * 60 + minute, True)
    return _Clock(hour * 60 + minute, hour > 12 or word.startswith("0"), bool(found[2]))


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
            pieces += [_Piece("clock", clock=_Clock(minutes, True)) for minutes in (0, _DAY)]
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


def _period(opens: _Clock, closes: _Clock, after: int) -> tuple[int, int]:
    start, end = opens.minutes, closes.minutes
    is_evening = closes.is_certain and end % _DAY < _LATEST_CLOSING and start < 10 * 60
    if not opens.is_certain and start < _NOON and (start < after or is_evening):
        start += _NOON
    if not closes.is_certain:
        end = min((e for e in (end, end + _NOON, end + _DAY) if e > start), default=end)
        # "9-11" is a whole day, not two hours.
        end += _NOON if end < _NOON and end - start <= 120 and not closes.has_minutes else 0
    return start % _DAY, end if end == _DAY else end % _DAY


def _periods(clocks: list[_Clock]) -> tuple[str, ...] | None:
    if len(clocks) % 2:
        return None
    periods, after = [], _EARLIEST_OPENING + 1
    for opens, closes in zip(clocks[::2], clocks[1::2], strict=True):
        start, after = _period(opens, closes, after)
        periods.append(f"{start // 60:02}:{start % 60:02}-{after // 60:02}:{after % 60:02}")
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
