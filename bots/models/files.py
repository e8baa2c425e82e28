import uuid

from django.db import models
from django.utils import timezone

from knowledge.models import Bot


class StoredFile(models.Model):
    """A file on its way in or out. It is in the database so that every worker can read it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    bot = models.ForeignKey(Bot, models.CASCADE, related_name="files")
    name = models.TextField()
    content = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
