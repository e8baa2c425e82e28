"""Topics, personas, documents and the guard's false alarms."""

from django.db import models

from dialogue.smalltalk import definitions
from knowledge.models.versioned import OrderedJSONField, Versioned


class Topic(Versioned):
    definition = definitions.Topic
    section = "topics"

    description = models.TextField(blank=True, help_text="A few words that belong to the topic.")
    openers = OrderedJSONField(
        default=list, blank=True, help_text="Questions with which the bot brings it up."
    )
    hidden = models.BooleanField(default=False, help_text="Switches a built-in topic off.")


class Persona(Versioned):
    definition = definitions.Persona
    section = "personas"
    shorthand = "traits"

    traits = OrderedJSONField(
        default=list, blank=True, help_text="Each has `about`, its subject's names, and `says`."
    )


class Document(Versioned):
    definition = definitions.Document
    section = "documents"

    title = models.TextField(help_text="Shown to guests as the source of a passage.")
    text = models.TextField(help_text="Any guest may be quoted any part of it.")


class FalseAlarm(Versioned):
    definition = definitions.FalseAlarm
    section = "false_alarms"
    shorthand = "text"

    text = models.TextField(help_text="A message that the guard must let through.")
