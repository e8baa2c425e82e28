from django.db import models


class Leased(models.Model):
    """A row that one worker at a time may work on. See `bots.leases`."""

    lease_token = models.UUIDField(null=True, editable=False)
    lease_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        abstract = True
