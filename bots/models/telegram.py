"""A bot's link to Telegram, and the updates that it has seen."""

from django.db import models
from django.utils import timezone

from bots.models.leased import Leased
from bots.models.people import Person
from knowledge.models import Bot
from knowledge.models.versioned import OrderedJSONField


class TelegramBot(Leased):
    """Its lease is the sender's: one at a time, so that rate limits hold across processes."""

    bot = models.OneToOneField(Bot, models.CASCADE, primary_key=True, related_name="telegram")
    telegram_id = models.BigIntegerField(unique=True)
    username = models.CharField(max_length=64)
    encrypted_token = models.TextField(editable=False)
    webhook_url = models.TextField(blank=True, help_text="Empty when the bot polls.")
    reads_all_group_messages = models.BooleanField(default=False)
    revoked = models.BooleanField(default=False, help_text="Telegram refuses the token.")
    error = models.TextField(blank=True, help_text="Why updates are not arriving.")
    pacing = OrderedJSONField(default=dict, editable=False)

    class Meta:
        verbose_name = "Telegram connection"

    def __str__(self) -> str:
        return f"@{self.username}"


class TelegramUpdate(models.Model):
    """Kept for a few days, so that an update that comes again is known."""

    telegram_id = models.BigIntegerField()
    update_id = models.BigIntegerField()
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="updates")
    album = models.CharField(max_length=64, blank=True)
    edited_text = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["telegram_id", "update_id"], name="one_update")
        ]

    def __str__(self) -> str:
        return f"Update {self.update_id}"


class Duty(Leased):
    """Work that one process does for the whole server, such as polling."""

    name = models.CharField(max_length=40, unique=True)

    def __str__(self) -> str:
        return self.name
