from django.db import models
from django.utils import timezone

from bots.models.people import Membership, Person
from knowledge.models import Bot


class Invite(models.Model):
    """A one-time code that gives a role to whoever opens its link."""

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="invites")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    role = models.CharField(max_length=20, choices=Membership.Role)
    invited_by = models.ForeignKey(
        Person,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="invites_given",
        help_text="Empty if it came from the command line or the console.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Invitation as {self.role}"
