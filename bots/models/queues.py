"""Work that waits. These rows are the truth; a Celery task is only a wake-up."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from bots.models.conversations import Conversation, Turn
from bots.models.leased import Leased
from knowledge.models import Bot
from knowledge.models.versioned import OrderedJSONField


class InboxItem(models.Model):
    """A message or an event that has not had its turn. The turn's commit deletes it."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="inbox")
    message = OrderedJSONField()
    not_before = models.DateTimeField(null=True, blank=True, db_index=True)
    key = models.CharField(max_length=200, blank=True, help_text="Names a timer.")
    attempts = models.PositiveSmallIntegerField(default=0)
    outside_id = models.BigIntegerField(null=True, blank=True, help_text="The channel's id for it.")
    at = models.DateTimeField(null=True, blank=True, help_text="A time to use as now.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Inbox item {self.pk}"


class OutboxItem(models.Model):
    """One call to a channel. A long reply, or one with attachments, takes several."""

    class Status(models.TextChoices):
        PENDING = "pending"
        SENDING = "sending"
        UNKNOWN = "unknown", "Fate unknown"
        SENT = "sent"
        FAILED = "failed"

    WAITING = (Status.PENDING, Status.SENDING, Status.UNKNOWN)

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="outbox", db_index=False)
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="outbox")
    chat = models.CharField(max_length=200)
    method = models.CharField(max_length=40)
    payload = OrderedJSONField()
    pushed = models.BooleanField(default=False, help_text="Waits behind direct replies.")
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    attempts = models.PositiveSmallIntegerField(default=0)
    unknown_fates = models.PositiveSmallIntegerField(default=0)
    not_before = models.DateTimeField(default=timezone.now)
    outside_id = models.BigIntegerField(null=True, blank=True)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["status", "bot"]),
            models.Index(
                fields=["bot", "chat", "outside_id"],
                condition=Q(outside_id__isnull=False),
                name="outbox_by_outside_id",
            ),
        ]

    def __str__(self) -> str:
        return f"Outbox item {self.pk}"


class Job(Leased):
    """Slow work for a conversation. It is deleted as its result enters the inbox."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="jobs")
    name = models.CharField(max_length=60)
    arguments = OrderedJSONField(default=dict)
    queue = models.CharField(max_length=20, default="heavy")
    then = OrderedJSONField(help_text="The event that carries the result. Empty for none.")
    attempts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
