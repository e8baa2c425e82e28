"""Deletes what is older than a bot's retention period, and files that nothing needs."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from bots.models import Booking, HandOver, Person, Rating, Record, ReviewItem, Turn
from bots.personal_data import files_not_taught
from knowledge.models import Bot

PASSING_FILES_KEPT = timedelta(days=7)
BATCH = 200


def _delete(rows: QuerySet) -> None:
    """In short transactions, so that guests' turns go on meanwhile."""
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.model._base_manager.filter(pk__in=batch).delete()


def apply_retention() -> None:
    now = timezone.now()
    for bot in Bot.objects.filter(files__created_at__lt=now - PASSING_FILES_KEPT).distinct():
        _delete(files_not_taught(bot).filter(created_at__lt=now - PASSING_FILES_KEPT))
    for bot in Bot.objects.filter(retention_days__gt=0):
        limit = now - timedelta(days=bot.retention_days or 0)
        _delete(Turn.objects.filter(bot=bot, at__lt=limit))
        _delete(ReviewItem.objects.filter(bot=bot, created_at__lt=limit))
        _delete(HandOver.objects.filter(bot=bot, asked_at__lt=limit, stage=HandOver.Stage.CLOSED))
        _delete(Booking.objects.filter(bot=bot, ends_at__lt=limit))
        _delete(Record.objects.filter(bot=bot, created_at__lt=limit))
        _delete(Rating.objects.filter(conversation__bot=bot, at__lt=limit))
        guests = Person.objects.filter(
            bot=bot, membership=None, conversations__last_turn_at__lt=limit
        )
        _delete(
            guests.exclude(conversations__last_turn_at__gte=limit)
            .exclude(conversations__bookings__isnull=False)
            .exclude(conversations__inbox__isnull=False)
        )
