from django.db import models


class StoredVector(models.Model):
    """A taught text's vector, so that a restart encodes nothing again."""

    digest = models.CharField(primary_key=True, max_length=32, help_text="Of encoder and text.")
    vector = models.BinaryField()

    def __str__(self) -> str:
        return self.digest
