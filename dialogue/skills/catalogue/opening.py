"""Questions about opening hours."""

from datetime import date, datetime, timedelta

from dialogue import hours
from dialogue.asked_time import AskedTime, asked_time
from dialogue.engine import Step
from dialogue.reasons import Reason
from dialogue.schedules import DAY
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text

DAYS_OF_NOTICE = 14
DAYS_IN_YEAR = 366
MOST_EXCEPTIONS = 10


def _places(turn: Turn, text: Text, phrase: str) -> set[int]:
    found = turn.pack.find_all(phrase, text)
    return {place for heard in found for place in range(heard.start, heard.end)}


def is_about_hours(turn: Turn, text: Text, follows: bool) -> bool:
    """Every word must be understood: "when does the pool close?" is another question."""
    if not hours.has_hours(turn.snapshot):
        return False
    cues = _places(turn, text, "catalogue.opening") | _places(turn, text, "catalogue.closing")
    if not cues and not follows:
        return False
    named = asked_time(text, turn.pack, turn.local_now).places | _places(
        turn, text, "catalogue.holidays"
    )
    known = (
        cues
        | named
        | _places(turn, text, "catalogue.opening_filler")
        | _places(turn, text, "catalogue.part_of_the_house")
        | _places(turn, text, "catalogue_words.filler")
    )
    own_name = Text(turn.snapshot.settings.name).words
    is_understood = all(place in known or word in own_name for place, word in enumerate(text.words))
    return is_understood and bool(cues or named) and not turn.pack.find("catalogue.not_hours", text)


def _exceptions(turn: Turn, days_ahead: int) -> str:
    settings, today = turn.snapshot.settings_of(hours.Hours), turn.local_now.date()
    days = [today + ahead * DAY for ahead in range(days_ahead) if settings.special_hours]
    lines = [
        turn.say("hours.line", days=_day(turn, day), hours=hours.periods_text(periods, turn.pack))
        for day in days
        if (periods := settings.special_on(day)) is not None
    ]
    return (
        turn.say("catalogue.exceptions", days="\n".join(lines[:MOST_EXCEPTIONS])) if lines else ""
    )


def _day(turn: Turn, day: date) -> str:
    return hours.date_text(day, turn.pack)


def _next_opening(turn: Turn, after: datetime) -> str:
    opens = hours.next_opening(turn.snapshot, after)
    if opens is None:
        return ""
    phrase = "opens_today" if opens.date() == turn.local_now.date() else "opens_next"
    return turn.say(f"catalogue.{phrase}", day=_day(turn, opens.date()), time=f"{opens:%H:%M}")


def _now(turn: Turn) -> str:
    if period := hours.period_at(turn.snapshot, turn.now):
        return turn.say("catalogue.open_now", time=f"{period[1]:%H:%M}")
    return f"{turn.say('catalogue.closed_now')} {_next_opening(turn, turn.now)}".strip()


def _on_day(turn: Turn, day: date) -> str:
    periods = turn.snapshot.settings_of(hours.Hours).on(day)
    text = hours.periods_text(periods, turn.pack)
    return turn.say(
        f"catalogue.{'open' if periods else 'closed'}_day", day=_day(turn, day), hours=text
    )


def _at_time(turn: Turn, asked: AskedTime) -> str:
    """ "At 8" is the one at which it is open; "at 1am" on a day is in the night that follows."""
    day = asked.at.date()
    moments = [datetime.combine(day, clock, asked.at.tzinfo) for clock in asked.readings]
    is_night = turn.pack.find("catalogue.night", turn.text) is not None
    moments = [
        at + DAY if at.hour < 5 and (is_night or (not asked.days and at < turn.local_now)) else at
        for at in moments
    ]
    at = next((at for at in moments if hours.is_open(turn.snapshot, at)), moments[0])
    periods = turn.snapshot.settings_of(hours.Hours).on(day)
    is_open, is_that_day = hours.is_open(turn.snapshot, at), at.date() == day
    if is_that_day and not (is_open or periods):
        return _on_day(turn, day)
    phrase = "catalogue.open_then" if is_open else "catalogue.closed_then"
    then = turn.say(phrase, time=f"{at:%H:%M}", day=_day(turn, at.date()))
    if is_that_day and periods:
        return (
            f"{then} {turn.say('catalogue.that_day', hours=hours.periods_text(periods, turn.pack))}"
        )
    return f"{then} {_on_day(turn, day)}"


def _text(turn: Turn, text: Text, asked: AskedTime) -> str:
    today, pack = turn.local_now.date(), turn.pack
    week = hours.week_text(turn.snapshot.settings_of(hours.Hours).hours, pack)
    week = turn.say("catalogue.week", week=week)
    if pack.find("catalogue.holidays", text) and not asked.days:
        return paragraphs(
            _exceptions(turn, DAYS_IN_YEAR) or turn.say("catalogue.no_exceptions"), week
        )
    if pack.find("catalogue.which_days", text):
        return paragraphs(week, _exceptions(turn, DAYS_OF_NOTICE))
    is_now = bool(asked.readings) and abs(asked.at - turn.local_now) <= timedelta(minutes=1)
    if is_now or (pack.find("catalogue.next_opening", text) and not asked.days):
        return _now(turn)
    if asked.readings:
        return _at_time(turn, asked)
    if 0 < len(asked.days) < 5 and asked.days != (today,):
        return "\n".join(_on_day(turn, day) for day in asked.days)
    if asked.days == (today,) or (asked.places and not asked.days):
        return f"{_on_day(turn, today)} {_now(turn)}"
    is_general = asked.days or pack.find("catalogue.wh_word", text)
    if pack.find("catalogue.this_moment", text) and not is_general:
        return _now(turn)
    return paragraphs(week, _exceptions(turn, DAYS_OF_NOTICE), _now(turn))


def answer_hours(turn: Turn, text: Text) -> Step:
    now, settings = turn.local_now, turn.snapshot.settings_of(hours.Hours)
    asked = asked_time(text, turn.pack, now)
    zone = turn.snapshot.settings.time_zone
    reason = turn.say(
        "catalogue.hours_reason", zone=zone, time=f"{now:%H:%M}", day=_day(turn, now.date())
    )
    if settings.special_on(asked.at.date()) is not None:
        reason += f" {turn.say('catalogue.special_reason')}"
    part = turn.pack.find("catalogue.part_of_the_house", text)
    caveat = turn.say("catalogue.no_own_hours") if part else ""
    return Step(paragraphs(_text(turn, text, asked), caveat), reason=Reason(reason))
