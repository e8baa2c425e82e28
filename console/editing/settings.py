"""One group of settings. Only those that were changed are published."""

from typing import Any
from zoneinfo import available_timezones

from django.http import HttpRequest
from django.urls import reverse

from bots.bookings import booking_knowledge
from console.booking_desk import stranded
from console.editing.editor import Editor
from console.forms.composites import Entry, Group, Pairs, edited, is_blank
from console.forms.deriving import Deriver, defaults_of, wording
from console.forms.inputs import Flat, Text
from console.links import edit_url
from dialogue.definitions import Change
from dialogue.hours import Hours
from dialogue.schedules import WEEKDAYS
from dialogue.settings import BotSettings, Setting, Settings, setting_groups
from knowledge.history import stored_at
from knowledge.models import Bot


def _title(group: type[Settings]) -> str:
    return wording()["settings"].get(group.__name__) or group.__name__.removesuffix("Settings")


class _OpeningTimes(Text):
    """Passed on as typed, since the setting reads words too: "noon to 3pm, 6-11pm"."""

    def flat(self, name: str, value: Any) -> Flat:
        return {name: ", ".join(value or ())}

    def read(self, name: str, data: Flat) -> Any:
        return super().read(name, data) or []


class _Week(Group):
    """With every day blank the hours are unknown, which is not the same as always closed."""

    def read(self, name: str, data: Flat) -> Any:
        week = super().read(name, data)
        return {} if is_blank(week) else week


def _hours_form(derived: Group) -> Group:
    times = _OpeningTimes(placeholder="closed")
    date = Text(placeholder="2027-01-01, or 12-25")
    special = Group({"name": Entry(date, "Date"), "value": Entry(times, "Open")})
    derived.entries["hours"].input = _Week({day: Entry(times, day.title()) for day in WEEKDAYS})
    derived.entries["special_hours"].input = Pairs(special, "day")
    return derived


class SettingsEditor(Editor):
    template = "console/editing/settings.html"
    title = "Settings"

    def __init__(self, request: HttpRequest, bot: Bot) -> None:
        super().__init__(request, bot)
        self.group = setting_groups().get(request.GET.get("key", ""), BotSettings)
        self.form = Deriver(self.snapshot.zone).group(self.group)
        self.form.entries.pop("example", None)
        if self.group is Hours:
            self.form = _hours_form(self.form)
        stored = stored_at(bot, self.base, Setting.kind, list(self.form.entries))
        self.values = defaults_of(self.group) | {k: s.as_json()["value"] for k, s in stored.items()}

    def initial(self) -> Flat:
        return self.form.flat("", self.values)

    def changes(self, data: Flat) -> list[Change]:
        group = self.group.model_validate(edited(self.form, self.values, data))
        changes = [
            Change.put(Setting(key=name, value=value))
            for name, value in group.model_dump(mode="json", by_alias=True).items()
            if value != self.values[name]
        ]
        if Change.put(Setting(key="bookings", value=True)) in changes:
            changes += [
                c for c in booking_knowledge() if c.key not in self.snapshot.of_kind(c.kind)
            ]
        return changes

    def summary(self, changes: list[Change]) -> str:
        names = (change.key.replace("_", " ") for change in changes if change.kind == Setting.kind)
        return f"Change the settings: {', '.join(names)}"

    def back_url(self) -> str:
        """Bookings that new hours have stranded need an answer now."""
        if self.group is Hours and self.is_sent and stranded(self.bot):
            return reverse("admin:bookings", args=[self.bot.key])
        return self._url(self.group)

    def _url(self, group: type[Settings]) -> str:
        return edit_url(self.bot, Setting.kind, next(iter(group.model_fields)))

    def context(self) -> dict[str, Any]:
        order = [*wording()["settings"].values()]
        groups = sorted(
            set(setting_groups().values()),
            key=lambda group: ([*order, _title(group)].index(_title(group)), _title(group)),
        )
        zones = sorted(available_timezones()) if self.group is BotSettings else ()
        return {
            "tabs": [(_title(group), self._url(group), group is self.group) for group in groups],
            "suggestions": {"time_zone": zones},
        }
