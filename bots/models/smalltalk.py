"""Generative models, guests' ratings, and the scores that find weak conversations."""

from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from bots.models.conversations import Conversation
from knowledge.models import Bot


def _plain_address(address: str) -> None:
    try:
        parts = urlsplit(address)
        is_plain = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError as error:
        raise ValidationError(f"This is no address: {error}.") from error
    if not is_plain or parts.username or parts.query or parts.fragment:
        raise ValidationError("Give an http or https address with no password or query.")


class Generator(models.Model):
    """Only a superuser may write these. They are not knowledge, so no bundle can."""

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="generators")
    model = models.CharField(
        max_length=200, help_text="A transformers chat model, or the server's name for one."
    )
    address = models.CharField(
        max_length=500,
        blank=True,
        validators=[_plain_address],
        help_text="An OpenAI-compatible server, up to and with /v1. Empty runs the model here.",
    )
    encrypted_key = models.TextField(blank=True, editable=False)
    seconds = models.FloatField(
        "deadline in seconds",
        default=10,
        validators=[MinValueValidator(0.1), MaxValueValidator(60)],
    )

    class Meta:
        verbose_name = "generative model"
        constraints = [models.UniqueConstraint(fields=["bot", "model"], name="one_generator")]

    def __str__(self) -> str:
        return f"{self.model} at {self.address}" if self.address else f"{self.model}, run here"


class Rating(models.Model):
    """What a guest thought of a run of turns."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="ratings")
    first_turn = models.PositiveIntegerField()
    last_turn = models.PositiveIntegerField()
    stars = models.PositiveSmallIntegerField(help_text="From 1 to 5.")
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.stars} of 5"


class ConversationScore(models.Model):
    """Means over a conversation's latest turns, each from 0 to 1. Empty with too few turns."""

    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="score")
    until = models.DateTimeField(help_text="The time of the last turn that was scored.")
    overall = models.FloatField(null=True)
    appropriateness = models.FloatField(null=True)
    coherence = models.FloatField(null=True)
    fluency = models.FloatField(null=True)
    consistency = models.FloatField(null=True)
    weakest_turn = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return f"Score of {self.conversation}"
