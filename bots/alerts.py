"""Watches for trouble, and tells the admin once: in the log, the console and at an address."""

import logging
from collections.abc import Iterator

import httpx
from django.conf import settings
from django.db.models import Min
from django.db.models.functions import Coalesce
from django.utils import timezone

from bots import inbox
from bots.leases import leased
from bots.models import Alert, Conversation, Duty, Job, Membership, OutboxItem, TelegramBot
from bots.wakeups import Work

WATCH_SECONDS = 15
STALLED_SECONDS = {Work.DIALOGUE: 60, Work.SENDING: 120, Work.HEAVY: 900}
logger = logging.getLogger(__name__)


def oldest_waiting() -> dict[Work, float]:
    """Seconds, by queue. A worker can answer a ping and still take no work."""
    now = timezone.now()
    replies = OutboxItem.objects.filter(status__in=OutboxItem.WAITING, bot__telegram__revoked=False)
    since = {
        Work.DIALOGUE: inbox.due().aggregate(at=Min(Coalesce("not_before", "created_at"))),
        Work.SENDING: replies.aggregate(at=Min("created_at")),
        Work.HEAVY: Job.objects.aggregate(at=Min("created_at")),
    }
    return {w: (now - row["at"]).total_seconds() if row["at"] else 0.0 for w, row in since.items()}


def _troubles() -> Iterator[Alert]:
    for work, seconds in oldest_waiting().items():
        if seconds > STALLED_SECONDS[work]:
            text = f"The {work} queue has stalled: work has waited over {STALLED_SECONDS[work]} s."
            yield Alert(key=f"stalled:{work}", text=text)
    for connection in TelegramBot.objects.exclude(error="").select_related("bot"):
        bot, kind = connection.bot, "token" if connection.revoked else "telegram"
        yield Alert(key=f"{kind}:{bot.pk}", bot=bot, text=f"{bot}: {connection.error}")
    blocked = Conversation.objects.filter(
        private=True, unreachable=True, person__membership__role=Membership.Role.OWNER
    )
    for conversation in blocked.select_related("bot"):
        text = f"{conversation.bot}: an owner has blocked the bot, and gets no notices from it."
        yield Alert(key=f"owner:{conversation.person_id}", bot=conversation.bot, text=text)


def _post(alert: Alert) -> bool:
    if not settings.WHYBOT_ALERT_URL:
        return True
    try:
        body = {"text": f"Whybot: {alert.text}"}
        return httpx.post(settings.WHYBOT_ALERT_URL, json=body, timeout=5).is_success
    except (httpx.HTTPError, httpx.InvalidURL):
        return False


def watch() -> None:
    with leased(Duty, Duty.objects.get_or_create(name="watching")[0].pk) as lease:
        if lease is None:
            return
        troubles = {alert.key: alert for alert in _troubles()}
        Alert.objects.exclude(key__in=troubles).delete()
        for key in sorted(troubles.keys() - set(Alert.objects.values_list("key", flat=True))):
            logger.error("Alert: %s", troubles[key].text)
            troubles[key].save()
        for alert in Alert.objects.filter(told=False):
            if not _post(alert):
                logger.warning("WHYBOT_ALERT_URL did not take an alert; it will be tried again")
                break
            Alert.objects.filter(pk=alert.pk).update(told=True)
