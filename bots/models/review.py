from django.db import models
from django.utils import timezone

from bots.models.conversations import Conversation
from knowledge.models import Bot


class ReviewItem(models.Model):
    """A message that the bot could not answer, had to clarify, or was told it got wrong."""

    class Status(models.TextChoices):
        OPEN = "open"
        TAUGHT = "taught"
        IGNORED = "ignored"

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="review_items", db_index=False)
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="review_items")
    turn_number = models.PositiveIntegerField()
    cause = models.CharField(max_length=20)
    text = models.TextField()
    source = models.TextField(blank=True)
    note = models.TextField(blank=True, help_text="What the guest added to a flag.")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["bot", "status"])]

    def __str__(self) -> str:
        return self.text[:80]
