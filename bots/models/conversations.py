"""Conversations and their turns."""

from django.db import models
from django.utils import timezone
from pydantic import TypeAdapter

from bots.models.leased import Leased
from bots.models.people import Person
from dialogue.messages import Message, Reply
from dialogue.reasons import Reason
from knowledge.models import Bot
from knowledge.models.versioned import OrderedJSONField

MESSAGE, REPLY, REASON = TypeAdapter(Message), TypeAdapter(Reply), TypeAdapter(Reason)


class Conversation(Leased):
    bot = models.ForeignKey(Bot, models.CASCADE, related_name="conversations", db_index=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="conversations", db_index=False)
    chat = models.CharField(max_length=200)
    topic = models.BigIntegerField(default=0)
    private = models.BooleanField(default=True)
    unreachable = models.BooleanField(default=False, help_text="The person has blocked the bot.")
    state = OrderedJSONField(default=dict, editable=False)
    last_turn_at = models.DateTimeField(default=timezone.now)
    menu_role = models.CharField(max_length=20, default="guest", editable=False)
    """In Telegram: the role whose command menu this chat has."""
    shown_until = models.PositiveIntegerField(default=0, editable=False)
    """In the terminal: the last pushed turn that was shown."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["person", "chat", "topic"], name="one_conversation")
        ]
        indexes = [models.Index(fields=["bot", "chat"], name="conversations_by_chat")]

    def __str__(self) -> str:
        return f"Conversation with {self.person}"


class Turn(models.Model):
    """One message or event and its reply, with all that is needed to explain and replay it."""

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="turns", db_index=False)
    conversation = models.ForeignKey(
        Conversation, models.CASCADE, related_name="turns", db_index=False
    )
    number = models.PositiveIntegerField()
    at = models.DateTimeField()
    text = models.TextField(blank=True, help_text="What was typed, or the label that was tapped.")
    reply_text = models.TextField(blank=True)
    pushed = models.BooleanField(default=False, help_text="An event caused it, not a message.")
    from_guest = models.BooleanField(default=False, help_text="A guest typed, spoke or tapped it.")
    sensitive = models.BooleanField(
        default=False, help_text="It holds health facts, and stays out of digests and saved tests."
    )
    outcome = models.CharField(max_length=20)
    engine = models.CharField(max_length=40)
    source = models.TextField(blank=True)
    version = models.PositiveIntegerField()
    milliseconds = models.FloatField(default=0)
    seed = models.BigIntegerField(default=0)
    stored_message = OrderedJSONField(default=dict)
    stored_reply = OrderedJSONField(default=dict)
    stored_reason = OrderedJSONField(null=True)
    state_before = OrderedJSONField(default=dict)
    trace = OrderedJSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conversation", "number"], name="one_turn_number")
        ]
        # Rows are large, so the index holds all that the console counts and filters by.
        indexes = [
            models.Index(
                fields=["bot", "at", "from_guest", "outcome", "engine", "conversation", "id"],
                name="turns_by_time",
            ),
            models.Index(
                fields=["bot", "at"], condition=models.Q(source="failed"), name="failed_turns"
            ),
        ]

    def __str__(self) -> str:
        return f"Turn {self.number}"

    @property
    def message(self) -> Message:
        return MESSAGE.validate_python(self.stored_message)

    @property
    def reply(self) -> Reply:
        return REPLY.validate_python(self.stored_reply)

    @property
    def reason(self) -> Reason | None:
        return REASON.validate_python(self.stored_reason) if self.stored_reason else None
