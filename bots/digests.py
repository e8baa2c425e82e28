"""A day in figures. It arrives unasked on a lock screen, so nothing in it is about health."""

from datetime import datetime

from django.db.models import Count, Exists, OuterRef, Q

from bots import review
from bots.hand_overs import open_hand_overs
from bots.models import Turn
from dialogue.messages import Outcome
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of
from language.text import Text
from teaching.care.effects import Digest, Group


def _harmless_groups(bot: Bot, since: datetime) -> list[Group]:
    """Leaves out every guest who spoke of health, and any message with a word that might."""
    sensitive = Turn.objects.filter(conversation=OuterRef("conversation"), sensitive=True)
    items = review.questions(bot).filter(~Exists(sensitive), created_at__gte=since)
    pack = snapshot_of(bot).pack
    latest = review.asked_in(items)
    return review.grouped(bot, (i for i in latest if not pack.find("review.health", Text(i.text))))


def digest(bot: Bot, since: datetime) -> Digest:
    turns = Turn.objects.filter(bot=bot, at__gte=since, from_guest=True)
    counts = turns.aggregate(
        guests=Count("conversation__person", distinct=True),
        messages=Count("pk"),
        answered=Count("pk", filter=Q(outcome__in=(Outcome.ANSWERED, Outcome.ASKED))),
        unanswered=Count("pk", filter=Q(outcome=Outcome.UNKNOWN)),
    )
    return Digest(
        **counts,
        flags=review.flags(bot).count(),
        inbox=open_hand_overs(bot).count(),
        groups=tuple(_harmless_groups(bot, since)),
    )
