"""The checklist's steps. To add one, subclass `ChecklistStep` and list it in `STEPS`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from dialogue.definitions import Change
from dialogue.engine import Tier
from dialogue.hours import Hours, parse_hours, week_text
from dialogue.planner.bookings.booking import BookingKnowledge, BookingSettings
from dialogue.questions import Choice
from dialogue.settings import Setting
from dialogue.turn import Turn
from dialogue.wording import money_text
from language.quantities import numbers_in
from language.text import Text
from teaching.joining.effects import CHECKLIST
from teaching.joining.locales import city_of, currency_meant, currency_of, zones_meant
from teaching.lessons.news import NEWS_SCORE

MOST_ZONES_OFFERED = 8
MOST_SEATS = 100_000
SAMPLE_PRICE = 9.5
_PHONE = re.compile(r"\+?\(?\d[\d ().\-/]{4,22}\d")


@dataclass(frozen=True)
class Filled:
    """What an answer changes, and the words that say it back."""

    text: str
    changes: Sequence[Change] = ()
    choices: Sequence[Choice] = ()
    """If there are any, nothing is changed yet and `text` asks which is meant."""


def setting(key: str, value: Any) -> Change:
    return Change.put(Setting(key=key, value=value))


def _is_teaching(turn: Turn) -> bool:
    """An owner may begin to teach in the middle of the checklist."""
    others = (e for e in turn.engines if e.family == "teaching" and e.name != CHECKLIST.name)
    bids = (bid for e in others for bid in (*e.bid(turn, None), *e.bid_last(turn, ())))
    # "Our number is ..." is a fact that could be stated at any time, and here it is the answer.
    return any(
        bid.tier <= Tier.REQUEST and bid.source != "setting" and bid.score > NEWS_SCORE
        for bid in bids
    )


class ChecklistStep:
    key: ClassVar[str]
    """Its question is the phrase `checklist.ask_<key>`, unless `ask` is overridden."""

    def applies(self, turn: Turn) -> bool:
        return True

    def ask(self, turn: Turn) -> str:
        return turn.say(f"checklist.ask_{self.key}")

    def current(self, turn: Turn) -> str:
        """What is set now, in words."""
        return getattr(turn.snapshot.settings, self.key, "")

    def choices(self, turn: Turn) -> Sequence[Choice]:
        """Buttons besides "Skip". A button's value is read like typed words."""
        return ()

    def read(self, turn: Turn, text: Text) -> Filled | None:
        """None if the words are no answer to this step."""
        raise NotImplementedError

    def is_unmistakable(self, turn: Turn) -> bool:
        """Whether a message that `read` accepts is the answer, though it reads as a request too."""
        return not _is_teaching(turn)

    def _saved(self, turn: Turn, value: Any, **words: object) -> Filled:
        said = turn.say(f"checklist.saved_{self.key}", value=value, **words)
        return Filled(said, [setting(self.key, value)])


class _FreeWords(ChecklistStep):
    most_words: ClassVar[int]

    def read(self, turn: Turn, text: Text) -> Filled | None:
        is_asking = "?" in text.raw or turn.pack.match("checklist.no_answer", text)
        if is_asking or not 0 < len(text.words) <= self.most_words:
            return None
        lead = turn.pack.find(f"checklist.before_{self.key}", text)
        is_led = lead is not None and lead.start == 0 and lead.end < len(text.words)
        words = text.raw[text.tokens[lead.end - 1].end :] if lead and is_led else text.raw
        return self._saved(turn, words.strip(" \n:,").removesuffix(".").strip('"“”'))

    def is_unmistakable(self, turn: Turn) -> bool:
        later = turn.text.raw.split()[1:]
        is_like_a_name = not later or any(word[0].isupper() or word[0].isdigit() for word in later)
        is_led = turn.pack.find(f"checklist.before_{self.key}", turn.text) is not None
        return (is_like_a_name or is_led) and super().is_unmistakable(turn)


class Name(_FreeWords):
    key, most_words = "name", 12


class Address(_FreeWords):
    key, most_words = "address", 40


class TimeZone(ChecklistStep):
    key = "time_zone"

    def current(self, turn: Turn) -> str:
        return turn.snapshot.settings.time_zone if self.key in turn.snapshot.all(Setting) else ""

    def read(self, turn: Turn, text: Text) -> Filled | None:
        zones = [] if "?" in text.raw else zones_meant(text, turn.pack, turn.now)
        if len(zones) > 1:
            choices = [Choice(zone, city_of(zone)) for zone in zones[:MOST_ZONES_OFFERED]]
            return Filled(turn.say("checklist.which_zone"), choices=choices)
        if not zones:
            return None
        return self._saved(turn, zones[0], time=f"{turn.now.astimezone(ZoneInfo(zones[0])):%H:%M}")


class Currency(ChecklistStep):
    key = "currency"

    def choices(self, turn: Turn) -> Sequence[Choice]:
        local = currency_of(turn.snapshot.settings.time_zone)
        codes = dict.fromkeys([local, *turn.pack.data("checklist.currencies")])
        return [Choice(code, code) for code in codes if code][:3]

    def read(self, turn: Turn, text: Text) -> Filled | None:
        code = currency_meant(text, turn.pack, turn.snapshot.settings.time_zone)
        sample = money_text(turn.snapshot, SAMPLE_PRICE, code)
        return self._saved(turn, code, sample=sample) if code else None


class OpeningHours(ChecklistStep):
    key = "hours"

    def current(self, turn: Turn) -> str:
        week = turn.snapshot.settings_of(Hours).hours
        return f"\n{week_text(week, turn.pack)}" if week else ""

    def read(self, turn: Turn, text: Text) -> Filled | None:
        week = None if "?" in text.raw else parse_hours(text.raw, turn.pack)
        if not week or not any(week.values()):
            return None
        return self._saved(turn, week, hours=week_text(week, turn.pack))


class Phone(ChecklistStep):
    key = "phone"

    def read(self, turn: Turn, text: Text) -> Filled | None:
        found = _PHONE.search(text.raw)
        is_number = found is not None and sum(map(str.isdigit, found[0])) >= 6
        return self._saved(turn, found[0]) if found and is_number else None


class Bookings(ChecklistStep):
    """Switches bookings on, by giving the bot the booking operators."""

    key = "bookings"

    def ask(self, turn: Turn) -> str:
        return turn.say("bookings.checklist_ask")

    def current(self, turn: Turn) -> str:
        now = turn.snapshot.settings_of(BookingSettings)
        return turn.say("bookings.checklist_now", seats=now.booking_seats) if now.bookings else ""

    def choices(self, turn: Turn) -> Sequence[Choice]:
        return [Choice(turn.say("grammar.yes"), turn.say("bookings.checklist_yes"))]

    def read(self, turn: Turn, text: Text) -> Filled | None:
        if "?" in text.raw:
            return None
        if turn.pack.find("bookings.checklist_off", text):
            return Filled(turn.say("bookings.checklist_saved_off"), [setting("bookings", False)])
        settings = turn.snapshot.settings_of(BookingSettings)
        numbers = [each.value for each in numbers_in(text, turn.pack)]
        if len(numbers) == 1 and numbers[0] in range(1, MOST_SEATS + 1):
            seats = int(numbers[0])
        elif not numbers and turn.pack.match("bookings.checklist_on", text):
            seats = settings.booking_seats
        else:
            return None
        # Whatever the bot has under these keys already may be an admin's edit, so it stays.
        held = turn.snapshot.of_kind
        missing = [c for c in turn.look_up(BookingKnowledge()) if c.key not in held(c.kind)]
        said = turn.say(
            "bookings.checklist_saved", seats=seats, most=settings.booking_largest_party
        )
        return Filled(said, [*missing, setting("bookings", True), setting("booking_seats", seats)])


class Menu(ChecklistStep):
    """Last, because the engine for files takes over when a menu is sent."""

    key = "menu"

    def ask(self, turn: Turn) -> str:
        is_example = turn.snapshot.settings.example and len(turn.snapshot.items)
        return turn.say("checklist.ask_menu_for_example" if is_example else "checklist.ask_menu")

    def read(self, turn: Turn, text: Text) -> Filled | None:
        return None


STEPS: list[ChecklistStep] = [
    Name(),
    TimeZone(),
    Currency(),
    OpeningHours(),
    Phone(),
    Address(),
    Bookings(),
    Menu(),
]
