from django.db import models
from django.utils import timezone

from knowledge.models import Bot


class Alert(models.Model):
    """Something that needs an admin. The row exists for as long as the trouble does."""

    key = models.CharField(max_length=100, unique=True)
    bot = models.ForeignKey(Bot, models.CASCADE, null=True, related_name="alerts")
    text = models.TextField()
    told = models.BooleanField(default=False)
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text
