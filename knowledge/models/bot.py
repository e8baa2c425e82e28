"""A bot, and the history of its knowledge."""

import uuid

from django.db import models

from language.encoder import DEFAULT_ENCODER


class Bot(models.Model):
    key = models.SlugField(max_length=64, unique=True, help_text="Its name in commands and links.")
    encoder = models.CharField(
        max_length=200, default=DEFAULT_ENCODER, help_text="Any sentence-transformers model."
    )
    web_chat = models.BooleanField("public web chat", default=True)
    paused = models.BooleanField(
        default=False, help_text="Guests get no answers, and their messages go to the team."
    )
    retention_days = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        help_text="Guests' messages are deleted after this. Empty keeps them.",
    )
    head = models.PositiveIntegerField("version", default=0, editable=False)
    # A version number comes again after a rollback or a restore. A stamp never does.
    stamp = models.UUIDField(default=uuid.uuid4, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["key"]

    def __str__(self) -> str:
        return self.key

    @property
    def shared_drafts(self) -> "models.QuerySet[Draft]":
        """Those that editors see."""
        return self.drafts.filter(in_chat=False)


class Version(models.Model):
    bot = models.ForeignKey(Bot, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    stamp = models.UUIDField(editable=False)
    author = models.TextField()
    summary = models.TextField(blank=True)
    undoes = models.PositiveIntegerField(null=True, blank=True)
    settles_at = models.DateTimeField(
        null=True, blank=True, help_text="For a very large version: until then workers may lag."
    )
    from_file = models.BooleanField(default=False, help_text="Loaded, not edited by hand.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["bot", "number"], name="one_version_number")]

    def __str__(self) -> str:
        return f"version {self.number}"


class Draft(models.Model):
    """Changes that wait for a preview or an approval."""

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="drafts")
    base_version = models.PositiveIntegerField()
    author = models.TextField()
    summary = models.TextField(blank=True)
    changes = models.TextField(help_text="JSON as text, because PostgreSQL reorders JSON keys.")
    from_file = models.BooleanField(default=False, help_text="Loaded, not edited by hand.")
    in_chat = models.BooleanField(default=False, help_text="It waits for its sender's yes.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.summary or f"draft {self.pk}"
