"""Ranks bots by how badly they need an admin."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from bots.models import Alert, HandOver, OutboxItem, Rating, ReviewItem, TelegramBot, Turn
from bots.review import FLAGGED
from console.reviewing.figures import SHARES
from console.reviewing.periods import Period
from knowledge.models import Bot

LOW_STARS = 2
# Added to every bot's messages, so that one miss in two does not outrank fifty in a hundred.
DAMPING = 20


@dataclass(frozen=True)
class Trouble:
    bot: Bot
    outages: list[str]
    messages: int
    unknown: int
    flags: int
    waiting: int
    undelivered: int
    low_ratings: int

    @property
    def score(self) -> float:
        """Things that went wrong, for every hundred messages."""
        wrong = self.unknown + self.flags + self.waiting + self.undelivered + self.low_ratings
        return 100 * wrong / (self.messages + DAMPING)


def _outages(bots: QuerySet[Bot]) -> dict[int, list[str]]:
    """A failure of Telegram shows at once, and not only when the watch has made it an alert."""
    found: dict[int, list[str]] = defaultdict(list)
    errors = TelegramBot.objects.filter(bot__in=bots).exclude(error="")
    for bot, error in errors.values_list("bot", "error"):
        found[bot].append(error)
    for bot, text in Alert.objects.filter(bot__in=bots).values_list("bot", "text"):
        if not any(error in text for error in found[bot]):
            found[bot].append(text)
    return found


def ranked(bots: QuerySet[Bot], period: Period) -> list[Trouble]:
    """Outages first, then by score."""

    def count(rows: QuerySet, *conditions: Q, bot: str = "bot") -> Counter[int]:
        rows = rows.filter(*conditions, **{f"{bot}__in": bots})
        return Counter(dict(rows.values_list(bot).annotate(Count("pk"))))

    turns, lately = Turn.objects.filter(period.holds("at"), from_guest=True), period.holds
    counts = [
        count(turns),
        count(turns, SHARES["unknown"]),
        count(ReviewItem.objects.filter(status=ReviewItem.Status.OPEN, cause=FLAGGED)),
        count(HandOver.objects.filter(stage__in=(HandOver.Stage.WAITING, HandOver.Stage.INBOX))),
        count(OutboxItem.objects.filter(status=OutboxItem.Status.FAILED), lately("created_at")),
        count(Rating.objects.filter(stars__lte=LOW_STARS), lately("at"), bot="conversation__bot"),
    ]
    outages = _outages(bots)
    troubles = [Trouble(bot, outages[bot.pk], *(each[bot.pk] for each in counts)) for bot in bots]
    return sorted(troubles, key=lambda each: (not each.outages, -each.score, each.bot.key))
