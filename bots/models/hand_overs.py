"""Guests who want a person, and the messages that show guests' words to the team."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from bots.models.conversations import Conversation
from bots.models.people import Membership
from knowledge.models import Bot
from knowledge.models.versioned import OrderedJSONField


class HandOver(models.Model):
    class Stage(models.TextChoices):
        WAITING = "waiting", "Waiting for a person"
        CLAIMED = "claimed", "Talking to a person"
        INBOX = "inbox", "Waiting for a reply"
        CLOSED = "closed"

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="hand_overs", db_index=False)
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="hand_overs")
    stage = models.CharField(max_length=10, choices=Stage)
    claimed_by = models.ForeignKey(Membership, models.SET_NULL, null=True, blank=True)
    question = models.TextField(blank=True, help_text="What the guest asked the bot just before.")
    lines = OrderedJSONField(default=list, help_text="The latest messages of guest and team.")
    created_at = models.DateTimeField(default=timezone.now)
    asked_at = models.DateTimeField(default=timezone.now, help_text="When the guest last wrote.")

    class Meta:
        verbose_name = "hand-over"
        indexes = [models.Index(fields=["bot", "stage"])]
        constraints = [
            models.UniqueConstraint(
                fields=["conversation"], condition=~Q(stage="closed"), name="one_open_hand_over"
            )
        ]

    def __str__(self) -> str:
        return f"Hand-over of {self.conversation.person}"


class Relay(models.Model):
    """A turn in a team member's conversation whose reply shows one guest's words."""

    conversation = models.ForeignKey(
        Conversation, models.CASCADE, related_name="relays", db_index=False
    )
    turn_number = models.PositiveIntegerField()
    guest = models.ForeignKey(Conversation, models.CASCADE, related_name="relayed_in")
    corrects = models.PositiveIntegerField(
        null=True, blank=True, help_text="The guest's turn whose answer a reply would correct."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conversation", "turn_number"], name="one_relay")
        ]

    def __str__(self) -> str:
        return f"Relay {self.pk}"
