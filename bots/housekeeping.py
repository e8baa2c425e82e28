"""Chores that run every few minutes, in one process."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from bots.leases import leased
from bots.models import Duty, TelegramBot, TelegramUpdate
from bots.personal_data import drop_the_forgotten
from bots.retention import apply_retention
from bots.smalltalk.scores import queue_scoring
from bots.telegram.connecting import check_webhook

HOUSEKEEPING_SECONDS = 300
# Telegram repeats an update for a day at most.
UPDATES_KEPT = timedelta(days=3)
logger = logging.getLogger(__name__)


def forget_old_updates() -> None:
    TelegramUpdate.objects.filter(created_at__lt=timezone.now() - UPDATES_KEPT).delete()


def check_webhooks() -> None:
    for connection in TelegramBot.objects.filter(revoked=False).exclude(webhook_url=""):
        check_webhook(connection)


CHORES: list[Callable[[], object]] = [
    forget_old_updates,
    drop_the_forgotten,
    apply_retention,
    check_webhooks,
    queue_scoring,
]


def keep_house() -> None:
    with leased(Duty, Duty.objects.get_or_create(name="housekeeping")[0].pk) as lease:
        for chore in CHORES if lease else ():
            try:
                chore()
            except Exception:
                logger.exception("The chore %s failed, and will run again", chore.__name__)
