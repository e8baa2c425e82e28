"""Who is who."""

from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q

from knowledge.models import Bot


class Channel(models.TextChoices):
    TELEGRAM = "telegram"
    WEB = "web", "Web chat"
    API = "api", "API"
    TERMINAL = "terminal"
    XMPP = "xmpp", "XMPP"


class Person(models.Model):
    bot = models.ForeignKey(Bot, models.CASCADE, related_name="people", db_index=False)
    channel = models.CharField(max_length=20, choices=Channel)
    outside_id = models.CharField(max_length=200)
    name = models.TextField(blank=True)
    was_in_team = models.BooleanField(default=False, editable=False)
    """Their chat may quote guests, even after they lose their role."""
    forgotten_at = models.DateTimeField(null=True, editable=False, db_index=True)

    class Meta:
        verbose_name_plural = "people"
        constraints = [
            models.UniqueConstraint(fields=["bot", "channel", "outside_id"], name="one_person")
        ]

    def __str__(self) -> str:
        return self.name or f"Guest {self.pk}"

    @property
    def mark(self) -> str:
        """Tells this person's versions from a namesake's, and survives a change of name."""
        return f"({self.channel} #{self.pk})"

    @property
    def signature(self) -> str:
        """The author of the versions that they publish from the chat."""
        return f"{self.name} {self.mark}".strip()


class Membership(models.Model):
    """A role in one bot, for someone in a chat or for a console user."""

    class Role(models.TextChoices):
        OWNER = "owner"
        STAFF = "staff"
        ADMIN = "admin"
        EDITOR = "editor"
        REVIEWER = "reviewer"

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="memberships")
    person = models.OneToOneField(Person, models.CASCADE, null=True, blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    role = models.CharField(max_length=20, choices=Role)
    as_guest = models.BooleanField("trying the bot as a guest", default=False, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["bot", "user"], name="one_role_for_a_user"),
            models.CheckConstraint(
                condition=Q(person=None, user__isnull=False) | Q(person__isnull=False, user=None),
                name="a_person_or_a_user",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.person or self.user} ({self.role})"

    def save(self, *args: Any, **options: Any) -> None:
        super().save(*args, **options)
        Person.objects.filter(membership=self).update(was_in_team=True)
