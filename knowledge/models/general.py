"""Knowledge that belongs to no one engine: settings, phrases and saved conversations."""

from django.db import models

from dialogue import definitions, hours, settings  # noqa: F401 (`hours` declares settings)
from knowledge.models.versioned import OrderedJSONField, Versioned


class Setting(Versioned):
    definition = settings.Setting
    section = "settings"
    shorthand = "value"

    value = OrderedJSONField(null=True, blank=True)


class Phrase(Versioned):
    definition = definitions.Phrase
    section = "phrases"
    shorthand = "texts"

    texts = OrderedJSONField(default=list)


class SavedConversation(Versioned):
    definition = definitions.SavedConversation
    section = "conversations"

    at = models.TextField(blank=True, null=True)
    turns = OrderedJSONField(default=list)

    class Meta(Versioned.Meta):
        verbose_name = "saved test"
