"""Greetings by the hour, the weekday, the day of the month and the time since the last visit."""

from datetime import timedelta

from dialogue.turn import Turn

STILL_TALKING = timedelta(minutes=30)
MONTH_BEGINS_BEFORE = 5
MONTH_ENDS_AFTER = 24
_PARTS_OF_DAY = ((5, "night"), (12, "morning"), (18, "afternoon"), (23, "evening"), (24, "night"))
_ABSENCES = ((1, "same_day"), (2, "yesterday"), (7, "this_week"), (14, "last_week"))
_WEEKDAYS = {0: "monday", 4: "friday", 5: "weekend", 6: "weekend"}


def _since_last_visit(turn: Turn) -> str:
    last = turn.state.last_seen
    if last is None:
        return "new" if turn.snapshot.settings.name else "new_unnamed"
    days = (turn.local_now.date() - last.astimezone(turn.snapshot.zone).date()).days
    return next((name for limit, name in _ABSENCES if days < limit), "long_ago")


def _about_the_date(turn: Turn) -> str:
    today = turn.local_now
    remarks = [_WEEKDAYS[today.weekday()]] if today.weekday() in _WEEKDAYS else []
    remarks += ["month_begins"] * (today.day < MONTH_BEGINS_BEFORE)
    remarks += ["month_ends"] * (today.day > MONTH_ENDS_AFTER)
    if not remarks:
        return ""
    return turn.say(
        f"smalltalk.{turn.random.choice(remarks)}",
        weekday=turn.pack.data("grammar.weekdays")[today.weekday()],
        month=turn.pack.data("smalltalk.months")[today.month - 1],
    )


def greeting(turn: Turn) -> str:
    last = turn.state.last_seen
    if last and turn.now - last < STILL_TALKING:
        return turn.say("smalltalk.hello_again")
    part = next(name for limit, name in _PARTS_OF_DAY if turn.local_now.hour < limit)
    visit = turn.say(f"smalltalk.{_since_last_visit(turn)}", name=turn.snapshot.settings.name)
    return " ".join(filter(None, [turn.say(f"smalltalk.{part}"), visit, _about_the_date(turn)]))
