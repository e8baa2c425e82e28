"""Finds conversations by their turns, for the list and for its export."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

from django import forms
from django.db.models import Max, Q, QuerySet

from bots import review
from bots.engines import ENGINES
from bots.masking import masked
from bots.models import Conversation, OutboxItem, Rating, Turn
from bots.models.people import Channel
from bots.smalltalk.scores import weak_conversations
from console.reviewing import periods
from console.reviewing.figures import CRASHED, OUTCOME_LABELS, SHARES
from console.reviewing.trouble import LOW_STARS
from dialogue.moves import MANAGER
from knowledge.models import Bot

# Words are looked for in this many turns at a time, so that a search never makes a page slow.
SEARCHED_AT_ONCE = 40_000
EXPORTED = (
    "conversation", "guest", "channel", "turn", "time", "message", "reply", "outcome", "engine",
    "source", "version",
)  # fmt: skip
_SHOWN = {
    **{key: OUTCOME_LABELS[key] for key in SHARES},
    "flagged": "Flagged as wrong",
    "low": "Rated 1 or 2",
    "weak": "Weak score",
    "crashed": "Hit an error",
    "undelivered": "Not delivered",
    "team": "The team's own chats",
}
_ENGINES = sorted({MANAGER, *(engine.family for engine in ENGINES)})


def _choice(label: str, anything: str, choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[("", anything), *choices], required=False)


class SearchForm(forms.Form):
    q = forms.CharField(label="Search", max_length=200, required=False)
    show = _choice("Show", "All guests", _SHOWN.items())
    period = _choice("Period", "All time", list(periods.LABELS.items())[:-1])
    engine = _choice("Engine", "Any engine", [(name, name.title()) for name in _ENGINES])
    channel = _choice("Channel", "Any channel", Channel.choices)
    older = forms.IntegerField(min_value=0, max_value=10_000, required=False)


def _showing(bot: Bot, show: str) -> Q:
    chats, guest = Conversation.objects.filter(bot=bot), Q(from_guest=True)
    if show == "team":
        return Q(pushed=False, conversation__in=chats.filter(person__was_in_team=True))
    if show == "undelivered":
        return Q(pk__in=bot.outbox.filter(status=OutboxItem.Status.FAILED).values("turn"))
    low = Rating.objects.filter(conversation__bot=bot, stars__lte=LOW_STARS)
    listed = {"flagged": review.flags(bot), "low": low, "weak": weak_conversations(bot)}
    if show in listed:
        return guest & Q(conversation__in=listed[show].order_by().values("conversation"))
    return guest & (SHARES | {"crashed": CRASHED}).get(show, Q())


@dataclass(frozen=True)
class Search:
    bot: Bot
    period: periods.Period
    turns: QuerySet[Turn]
    has_older: bool = False
    """There are older turns, in which the words have not been looked for."""

    def latest_matches(self) -> list[int]:
        """The key of one turn for each conversation, the latest first."""
        latest = self.turns.values("conversation").annotate(last=Max("pk")).order_by("-last")
        return list(latest.values_list("last", flat=True))

    def exported(self, zone: tzinfo) -> Iterator[list[object]]:
        """What the matching conversations hold from the period, by `EXPORTED`."""
        turns = Turn.objects.filter(conversation__in=self.turns.values("conversation"))
        return exported(turns.filter(self.period.holds("at")), zone)


def exported(turns: QuerySet[Turn], zone: tzinfo) -> Iterator[list[object]]:
    spoken = turns.exclude(text="", reply_text="").order_by("conversation", "number")
    person = ("conversation__person__name", "conversation__person__channel")
    said = ("text", "reply_text", "outcome", "engine", "source", "version")
    for row in spoken.values_list("conversation", *person, "number", "at", *said).iterator():
        yield masked([*row[:4], row[4].astimezone(zone).isoformat(" ", "seconds"), *row[5:]])


def search(bot: Bot, form: SearchForm, zone: tzinfo) -> Search:
    """A filter that is not valid is left out, and the form names it."""
    form.is_valid()
    given, chats = form.cleaned_data, Conversation.objects.filter(bot=bot)
    period = periods.period_named(given.get("period", ""), zone)
    turns = Turn.objects.filter(period.holds("at"), _showing(bot, given.get("show", "")), bot=bot)
    if engine := given.get("engine"):
        turns = turns.filter(engine=engine)
    if channel := given.get("channel"):
        turns = turns.filter(conversation__in=chats.filter(person__channel=channel))
    if not (words := given.get("q")):
        return Search(bot, period, turns)

    times = bot.turns.filter(period.holds("at")).order_by("-at").values_list("at", flat=True)
    skipped = (given.get("older") or 0) * SEARCHED_AT_ONCE
    if skipped:
        newest = times[skipped:].first()
        turns = turns.filter(at__lte=newest) if newest else turns.none()
    if too_old := times[skipped + SEARCHED_AT_ONCE :].first():
        turns = turns.filter(at__gt=too_old)
    named = Q(conversation__in=chats.filter(person__name__icontains=words))
    said = Q(text__icontains=words) | Q(reply_text__icontains=words)
    return Search(bot, period, turns.filter(said | named), too_old is not None)
