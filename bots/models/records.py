"""What plans keep: bookings, and records of any other kind."""

from django.db import models
from django.utils import timezone

from bots.models.conversations import Conversation
from bots.models.people import Person
from dialogue.planner.bookings import booking
from knowledge.models import Bot
from knowledge.models.versioned import OrderedJSONField


class Record(models.Model):
    bot = models.ForeignKey(Bot, models.CASCADE, related_name="records")
    person = models.ForeignKey(Person, models.CASCADE, related_name="records")
    kind = models.CharField(max_length=120, help_text="As the operator that saved it names it.")
    fields = OrderedJSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Booking(models.Model):
    bot = models.ForeignKey(Bot, models.CASCADE, related_name="bookings", db_index=False)
    conversation = models.ForeignKey(
        Conversation,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="bookings",
        help_text="The guest's chat. Empty for a booking that the staff took.",
    )
    reference = models.CharField(max_length=20)
    status = models.CharField(
        max_length=12, choices=[(each.value, each.value.title()) for each in booking.Status]
    )
    day = models.DateField(help_text="The day whose opening hours it falls in.")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    party_size = models.PositiveIntegerField()
    name = models.TextField()
    phone = models.TextField(blank=True)
    requests = models.TextField(blank=True)
    allergies = models.TextField(blank=True, help_text="Only if the guest agreed to pass them on.")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, blank=True, help_text="When a request lapses.")
    replaces = models.CharField(max_length=20, blank=True, help_text="The booking that it changes.")

    class Meta:
        ordering = ["starts_at", "id"]
        constraints = [models.UniqueConstraint(fields=["bot", "reference"], name="one_reference")]
        indexes = [models.Index(fields=["bot", "ends_at"])]

    def __str__(self) -> str:
        return f"{self.name}, {self.party_size} on {self.day}"

    def as_value(self) -> booking.Booking:
        names = set(booking.Booking.__dataclass_fields__) - {"status", "conversation"}
        return booking.Booking(
            status=booking.Status(self.status),
            conversation=self.conversation_id,
            **{name: getattr(self, name) for name in names},
        )
