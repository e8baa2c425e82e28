"""When a guest who leaves a message can expect a reply."""

from dialogue.hours import date_text, is_open, next_opening
from dialogue.turn import Turn
from teaching.hand_over.effects import GUEST_SIDE as TOPIC


def is_closed(turn: Turn) -> bool:
    return is_open(turn.snapshot, turn.now) is False


def when_to_expect(turn: Turn) -> str:
    opens = next_opening(turn.snapshot, turn.now) if is_closed(turn) else None
    if opens is None:
        return TOPIC.say(turn, "when_soon")
    days = (opens.date() - turn.local_now.date()).days
    phrase = {0: "when_today", 1: "when_tomorrow"}.get(days, "when_later")
    return TOPIC.say(turn, phrase, time=f"{opens:%H:%M}", date=date_text(opens.date(), turn.pack))
