"""A bot's figures for a period. Counts of turns read only their index."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from django.db.models import Avg, Count, Max, Q, QuerySet, Value

from bots.models import OutboxItem, Rating, TelegramBot, Turn
from bots.smalltalk.ratings import ratings_of
from console.reviewing.periods import Period
from dialogue.definitions import Json
from dialogue.messages import Outcome
from dialogue.moves import MANAGER
from knowledge.models import Bot

SHARES = {
    "answered": Q(outcome__in=(Outcome.ANSWERED, Outcome.ASKED)),
    "clarify": Q(outcome=Outcome.CLARIFY),
    "unknown": Q(outcome=Outcome.UNKNOWN),
    "declined": Q(outcome=Outcome.DECLINED),
    "handed_over": Q(outcome=Outcome.HANDED_OVER),
}
OUTCOME_LABELS = {
    "answered": "Answered",
    "asked": "Asked back",
    "clarify": "Clarified",
    "unknown": "Unknown",
    "declined": "Declined",
    "handed_over": "With a person",
}
CRASHED = Q(outcome=Outcome.UNKNOWN, engine=MANAGER, source="failed")
MOST_TIMED = 2000
MOST_CAUSES = 5
Status = OutboxItem.Status


def guest_turns(bot: Bot, period: Period) -> QuerySet[Turn]:
    return Turn.objects.filter(period.holds("at"), bot=bot, from_guest=True)


def ratings_in(bot: Bot, period: Period) -> QuerySet[Rating]:
    return ratings_of(bot).filter(period.holds("at"))


@dataclass(frozen=True)
class Share:
    key: str
    count: int
    percent: float

    @property
    def label(self) -> str:
        return OUTCOME_LABELS[self.key]


@dataclass(frozen=True)
class Figures:
    conversations: int
    messages: int
    shares: dict[str, Share]
    hand_overs: int
    ratings: int
    stars: float | None
    crashes: int
    median_time: float | None
    slow_time: float | None
    chart: Json


def _series(bot: Bot, parts: list[Period]) -> dict[str, list[int]]:
    """One range of the index for each part: on SQLite, truncating dates runs in Python."""
    first, *others = (
        guest_turns(bot, part).values_list("outcome").annotate(place=Value(place), n=Count("*"))
        for place, part in enumerate(parts)
    )
    series = {key: [0] * len(parts) for key in SHARES}
    for outcome, place, count in first.union(*others, all=True):
        series[Outcome.ANSWERED if outcome == Outcome.ASKED else outcome][place] += count
    return series


def figures_of(bot: Bot, period: Period) -> Figures:
    turns, parts = guest_turns(bot, period), period.parts()
    series = _series(bot, [part for _, part in parts])
    totals = Counter({key: sum(counts) for key, counts in series.items()})
    times = list(turns.order_by("-at").values_list("milliseconds", flat=True)[:MOST_TIMED])
    median, slow = np.percentile(times, [50, 95]).tolist() if times else (None, None)
    return Figures(
        conversations=turns.aggregate(n=Count("conversation", distinct=True))["n"],
        messages=totals.total(),
        shares={k: Share(k, n, 100 * n / (totals.total() or 1)) for k, n in totals.items()},
        hand_overs=bot.hand_overs.filter(period.holds("created_at")).count(),
        crashes=turns.filter(CRASHED).count(),
        median_time=median,
        slow_time=slow,
        chart={
            "labels": [name for name, _ in parts],
            "series": [{"key": k, "label": OUTCOME_LABELS[k], "data": series[k]} for k in SHARES],
        },
        **ratings_in(bot, period).aggregate(ratings=Count("pk"), stars=Avg("stars")),
    )


@dataclass(frozen=True)
class TelegramHealth:
    connection: TelegramBot | None
    last_sent: datetime | None
    waiting: int
    retrying_because: str
    failures: list[Json]
    """The commonest causes, each with its count and its latest time."""


def telegram_health(bot: Bot, period: Period) -> TelegramHealth:
    outbox = OutboxItem.objects.filter(bot=bot).order_by("-pk")
    waiting = outbox.filter(status__in=OutboxItem.WAITING)
    failed = outbox.filter(period.holds("created_at"), status=Status.FAILED)
    causes = failed.values("error").annotate(count=Count("pk"), latest=Max("created_at"))
    return TelegramHealth(
        TelegramBot.objects.filter(bot=bot).first(),
        outbox.filter(status=Status.SENT).values_list("sent_at", flat=True).first(),
        waiting.count(),
        waiting.exclude(error="").values_list("error", flat=True).first() or "",
        list(map(dict, causes.order_by("-count")[:MOST_CAUSES])),
    )
